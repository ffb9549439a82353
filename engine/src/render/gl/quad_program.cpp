#include "render/gl/quad_program.hpp"

#include "core/embedded.hpp"

#include <hibana/core/error.hpp>

#include <array>
#include <span>

namespace hibana {

namespace {

/// For a shader or a program, given the functions for that kind of object.
void requireStatus(GLuint object, GLenum status, PFNGLGETSHADERIVPROC getValue, PFNGLGETSHADERINFOLOGPROC getLog) {
    GLint succeeded = GL_FALSE;
    getValue(object, status, &succeeded);
    if (succeeded == GL_FALSE) {
        std::array<char, 2048> log{};
        getLog(object, log.size(), nullptr, log.data());
        throw Error("the graphics driver cannot build the built-in shader; update it. ", log.data());
    }
}

void attach(const Gl& gl, GLuint program, GLenum stage, bool withBoxes, std::span<const unsigned char> body) {
    std::string source = concat("#version 330 core\n", withBoxes ? "#define BOXES\n" : "", "#line 1\n");
    source.append(body.begin(), body.end());
    const char* text = source.c_str();
    const GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    requireStatus(shader, GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog);
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
}

} // namespace

QuadProgram::QuadProgram(const Gl& gl, bool withBoxes) : program_(gl.CreateProgram()) {
    attach(gl, program_, GL_VERTEX_SHADER, withBoxes, embedded::quadVertexShader());
    attach(gl, program_, GL_FRAGMENT_SHADER, withBoxes, embedded::quadFragmentShader());
    gl.LinkProgram(program_);
    requireStatus(program_, GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog);
    gl.UseProgram(program_);
    gl.Uniform1i(gl.GetUniformLocation(program_, "images"), imageUnit);
    gl.Uniform1i(gl.GetUniformLocation(program_, "paints"), paintUnit);
    screenSize_ = gl.GetUniformLocation(program_, "screenSize");
    pixelRatio_ = gl.GetUniformLocation(program_, "pixelRatio");
}

void QuadProgram::use(const Gl& gl, Vec2 screenSize, float pixelRatio) const {
    gl.UseProgram(program_);
    gl.Uniform2f(screenSize_, screenSize.x, screenSize.y);
    gl.Uniform1f(pixelRatio_, pixelRatio);
}

} // namespace hibana
