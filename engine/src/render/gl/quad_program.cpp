#include "render/gl/quad_program.hpp"

#include "core/embedded.hpp"

#include <hibana/core/error.hpp>

#include <array>
#include <span>

namespace hibana {

namespace {

void attach(const Gl& gl, GLuint program, GLenum stage, bool withBoxes, std::span<const unsigned char> body) {
    std::string source = concat("#version 330 core\n", withBoxes ? "#define BOXES\n" : "", "#line 1\n");
    source.append(body.begin(), body.end());
    const char* text = source.c_str();
    const GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 2048> log{};
        gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw Error("the graphics driver cannot compile the built-in shader; update it. ", log.data());
    }
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
}

} // namespace

QuadProgram::QuadProgram(const Gl& gl, bool withBoxes) : program_(gl.CreateProgram()) {
    attach(gl, program_, GL_VERTEX_SHADER, withBoxes, embedded::quadVertexShader());
    attach(gl, program_, GL_FRAGMENT_SHADER, withBoxes, embedded::quadFragmentShader());
    gl.LinkProgram(program_);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 2048> log{};
        gl.GetProgramInfoLog(program_, log.size(), nullptr, log.data());
        throw Error("the graphics driver cannot link the built-in shader; update it. ", log.data());
    }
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
