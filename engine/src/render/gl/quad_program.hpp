#pragma once

#include "render/gl/gl_context.hpp"

namespace hibana {

/// One variant of the shader that draws every quad.
class QuadProgram {
public:
    static constexpr GLint imageUnit = 0;
    static constexpr GLint paintUnit = 1;

    QuadProgram(const Gl& gl, bool withBoxes);

    void use(const Gl& gl, Vec2 screenSize, float pixelRatio) const;

private:
    GLuint program_;
    GLint screenSize_ = -1;
    GLint pixelRatio_ = -1;
};

} // namespace hibana
