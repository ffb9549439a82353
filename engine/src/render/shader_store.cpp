#include "render/shader_store.hpp"

#include <hibana/core/error.hpp>

namespace hibana {
namespace {

/// The source as a GLSL compiler takes it, with every line where it was.
std::string tidied(std::string_view source) {
    if (source.size() > Shader::largestSource) {
        throw Error("it is over the limit of ", Shader::largestSource >> 20U, " MiB");
    }
    if (source.find('\0') != std::string_view::npos) {
        throw Error("it is UTF-16, or not text at all; save it as UTF-8");
    }
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    source.remove_prefix(source.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    std::string text;
    for (std::size_t i = 0; i < source.size(); ++i) {
        if (source[i] != '\r') {
            text += source[i] == '\t' ? ' ' : source[i];
        } else if (source.substr(i + 1, 1) != "\n") {
            text += '\n';
        }
    }
    // Editors want a #version line, but the engine's own comes first.
    if (const std::size_t version = text.find("#version"); version != std::string::npos) {
        const std::size_t before = version == 0 ? std::string::npos : text.find_last_not_of(' ', version - 1);
        if (before == std::string::npos || text[before] == '\n') {
            text.erase(version, text.find('\n', version) - version);
        }
    }
    return text;
}

} // namespace

Shader ShaderStore::create(std::string_view source, const std::string& name) {
    collect();
    try {
        std::string text = tidied(source);
        CompiledShader compiled = runner_.createShader(name, text);
        Shader shader;
        shader.data_ = std::make_shared<detail::ShaderData>(name, std::move(text), std::move(compiled), returns_);
        return shader;
    } catch (const Error& cause) {
        throw Error("cannot compile the shader ", name, ": ", cause.what());
    }
}

void ShaderStore::requireOwn(const detail::ShaderData& shader) const {
    if (!shader.program.isFrom(*returns_)) {
        throw Error("the shader ", shader.name, " belongs to another app; load it again through this app's assets()");
    }
}

void ShaderStore::replace(const Shader& shader, std::string_view source) {
    if (!shader) {
        throw Error("an empty Shader cannot be replaced");
    }
    detail::ShaderData& old = *shader.data_;
    requireOwn(old);
    const Shader fresh = create(source, old.name);
    old.source = std::move(fresh.data_->source);
    old.uniforms = std::move(fresh.data_->uniforms);
    old.program.swap(fresh.data_->program);
    ++old.revision;
}

std::shared_ptr<const detail::MaterialData> ShaderStore::dataOf(const Material& material) const {
    requireOwn(*material.data_->shader);
    material.data_->followShader();
    return material.data_;
}

void ShaderStore::collect() {
    returns_->empty([this](GpuShader shader) { runner_.destroyShader(shader); });
}

} // namespace hibana
