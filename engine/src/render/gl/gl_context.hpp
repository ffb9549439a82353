#pragma once

#include <hibana/core/vec2.hpp>

#include <glad/gl.h>

namespace hibana {

namespace detail {
class Surface;
}

/// One context's OpenGL functions. Nothing deletes its objects one by one at the end: they go with the context.
using Gl = GladGLContext;

/// Throws unless the surface offers OpenGL 3.3.
[[nodiscard]] Gl loadGl(detail::Surface& surface);

/// Throws if OpenGL has recorded an error. `doing` completes "OpenGL failed while ...".
void checkGl(const Gl& gl, const char* doing);

/// Makes a texture with one level and clamped edges, and leaves it bound to `target`.
[[nodiscard]] GLuint createGlTexture(const Gl& gl, GLenum target, GLint filter);

} // namespace hibana
