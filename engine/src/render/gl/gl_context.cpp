#define GLAD_GL_IMPLEMENTATION
#include "render/gl/gl_context.hpp"

#include "platform/surface.hpp"

#include <hibana/core/error.hpp>

namespace hibana {

Gl loadGl(Surface& surface) {
    surface.makeCurrent();
    Gl gl{};
    if (gladLoadGLContext(&gl, surface.glLoader()) == 0 || gl.VERSION_3_3 == 0) {
        throw Error("the graphics driver does not offer OpenGL 3.3; update it");
    }
    return gl;
}

void checkGl(const Gl& gl, const char* doing) {
    const GLenum error = gl.GetError();
    if (error == GL_OUT_OF_MEMORY) {
        throw Error("the graphics driver ran out of memory while ", doing, "; use fewer or smaller textures");
    }
    if (error != GL_NO_ERROR) {
        throw Error("OpenGL failed with error ", error, " while ", doing);
    }
}

GLuint createGlTexture(const Gl& gl, GLenum target, GLint filter) {
    GLuint texture = 0;
    gl.GenTextures(1, &texture);
    gl.BindTexture(target, texture);
    gl.TexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    gl.TexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    gl.TexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
    return texture;
}

} // namespace hibana
