#include "render/gl/program_builder.hpp"

#include "core/embedded.hpp"
#include "render/gl/shader_log.hpp"

#include <hibana/core/error.hpp>
#include <hibana/render/clip_area.hpp>
#include <hibana/render/material.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace hibana {
namespace {

std::string_view textOf(std::span<const unsigned char> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// GLSL 3.30 has only ASCII, and some drivers hold to that even in comments.
std::string asciiOf(std::string text) {
    std::ranges::replace_if(text, [](char byte) { return static_cast<unsigned char>(byte) > 127; }, ' ');
    return text;
}

/// For a shader or a program, given the functions for that kind of object. Empty if it succeeded.
std::optional<std::string> failureOf(GLuint object, GLenum status, PFNGLGETSHADERIVPROC getValue,
                                     PFNGLGETSHADERINFOLOGPROC getLog) {
    GLint succeeded = GL_FALSE;
    getValue(object, status, &succeeded);
    if (succeeded != GL_FALSE) {
        return std::nullopt;
    }
    std::array<char, 2048> log{};
    getLog(object, log.size(), nullptr, log.data());
    return log.data();
}

std::optional<std::string> attach(const Gl& gl, GLuint program, GLenum stage, const std::string& source) {
    const char* text = source.c_str();
    const GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    return failureOf(shader, GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog);
}

bool isInternal(std::string_view name) {
    return name.size() > 2 && name.starts_with("hb") && name[2] >= 'A' && name[2] <= 'Z';
}

bool isSampler(GLenum type) {
    const auto isIn = [type](GLenum first, GLenum last) { return type >= first && type <= last; };
    return isIn(GL_SAMPLER_1D, GL_SAMPLER_2D_RECT_SHADOW) || isIn(GL_SAMPLER_1D_ARRAY, GL_SAMPLER_CUBE_SHADOW) ||
           isIn(GL_INT_SAMPLER_1D, GL_UNSIGNED_INT_SAMPLER_BUFFER) ||
           isIn(GL_SAMPLER_2D_MULTISAMPLE, GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY);
}

Uniform readUniform(const Gl& gl, GLuint program, const std::string& name, GLenum type, std::size_t count) {
    constexpr std::array<GLenum, 4> floatTypes{GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4};
    Uniform uniform{.name = name};
    if (const auto index = std::ranges::find(floatTypes, type) - floatTypes.begin(); index < std::ssize(floatTypes)) {
        uniform.type = Uniform::Type::Floats;
        uniform.width = static_cast<std::size_t>(index) + 1;
        uniform.floats.resize(uniform.width * count);
        for (std::size_t i = 0; i < count; ++i) {
            const std::string element = i == 0 ? name : concat(name, "[", i, "]");
            gl.GetUniformfv(program, gl.GetUniformLocation(program, element.c_str()),
                            &uniform.floats[i * uniform.width]);
        }
    } else if ((type == GL_INT || type == GL_BOOL) && count == 1) {
        uniform.type = Uniform::Type::Integer;
        gl.GetUniformiv(program, gl.GetUniformLocation(program, name.c_str()), &uniform.integer);
    } else if (isSampler(type)) {
        throw Error("it has a sampler; write `uniform Texture ", name, ";` and `sampleTexture(", name, ", uv)`");
    }
    return uniform;
}

} // namespace

GLuint buildProgram(const Gl& gl, const Variant& variant, const UserSource* user) {
    const auto opening = [&](const char* varying) {
        return concat("#version 330 core\n#define HB_VARYING ", varying, "\n#define HB_HANDLED ", variant.handled,
                      "u\n#define HB_MASKS ", variant.masks, "\n#define HB_TRIMS ",
                      variant.trims ? ClipArea::mostTurned : 0, "\n#define HB_MATERIAL ", user != nullptr ? 1 : 0, "\n",
                      textOf(embedded::commonShader()));
    };
    const GLuint program = gl.CreateProgram();
    std::optional<std::string> failure =
        attach(gl, program, GL_VERTEX_SHADER, concat(opening("out"), textOf(embedded::quadVertexShader())));
    if (!failure) {
        failure =
            attach(gl, program, GL_FRAGMENT_SHADER,
                   concat(opening("in"), textOf(embedded::samplingShader()), textOf(embedded::quadFragmentShader()),
                          user != nullptr ? concat("#line ", userLineBase + 1, "\n", asciiOf(user->text)) : ""));
    }
    const bool compiled = !failure;
    if (compiled) {
        gl.LinkProgram(program);
        failure = failureOf(program, GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog);
    }
    if (!failure) {
        return program;
    }
    gl.DeleteProgram(program);
    if (user == nullptr) {
        throw Error("the graphics driver cannot build the built-in shader; update it. ", *failure);
    }
    const bool lacksFunction = user->text.find("fragment") == std::string::npos;
    throw Error(compiled || lacksFunction ? "it must define `vec4 fragment(vec2 uv)`, and no main" : "", "\n",
                withUserPlaces(*failure, user->name));
}

std::vector<Uniform> userUniformsOf(const Gl& gl, GLuint program) {
    GLint blocks = 0;
    gl.GetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &blocks);
    if (blocks > 0) {
        throw Error("it has a uniform block, which a material cannot fill; declare each uniform by itself");
    }
    GLint active = 0;
    gl.GetProgramiv(program, GL_ACTIVE_UNIFORMS, &active);
    std::vector<Uniform> uniforms;
    std::size_t textures = 0;
    for (GLuint index = 0; std::cmp_less(index, active); ++index) {
        std::array<char, 1100> spelling{};
        GLint count = 0;
        GLenum type = 0;
        gl.GetActiveUniform(program, index, spelling.size(), nullptr, &count, &type, spelling.data());
        std::string name = spelling.data();
        if (isInternal(name) || name.starts_with("gl_")) {
            continue;
        }
        name.resize(name.size() - (name.ends_with("[0]") ? 3 : 0));
        const std::size_t dot = name.rfind('.');
        if (dot == std::string::npos || !isInternal(name.substr(dot + 1))) {
            uniforms.push_back(readUniform(gl, program, name, type, static_cast<std::size_t>(count)));
        } else if (name.resize(dot); std::ranges::find(uniforms, name, &Uniform::name) == uniforms.end()) {
            uniforms.push_back({.name = name, .type = Uniform::Type::Texture});
            ++textures;
        }
    }
    if (textures > Shader::mostTextures) {
        throw Error("it has ", textures, " textures, and the limit is ", Shader::mostTextures);
    }
    return uniforms;
}

} // namespace hibana
