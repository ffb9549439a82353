#include "render/shader_store.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>
#include <array>
#include <cctype>

namespace hibana {
namespace {

using Type = Uniform::Type;

bool hasWord(std::string_view text, std::string_view word) {
    const auto isLetter = [text](std::size_t at) {
        return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        if (!isLetter(at - 1) && !isLetter(at + word.size())) {
            return true;
        }
    }
    return false;
}

bool declaresUniform(std::string_view source, std::string_view name) {
    constexpr std::string_view keyword = "uniform ";
    for (std::size_t at = source.find(keyword); at != std::string_view::npos; at = source.find(keyword, at)) {
        // Past the keyword and the type.
        const std::size_t names = source.find(' ', source.find_first_not_of(' ', at + keyword.size()));
        at = source.find(';', names);
        if (at != std::string_view::npos && !name.empty() && hasWord(source.substr(names, at - names), name)) {
            return true;
        }
    }
    return false;
}

std::string describe(const Uniform& uniform) {
    switch (uniform.type) {
    case Type::Floats:
        return concat(uniform.width == 1 ? "a float" : concat("a vec", uniform.width),
                      uniform.floats.size() > uniform.width ? concat("[", uniform.floats.size() / uniform.width, "]")
                                                            : "");
    case Type::Integer:
        return "an int or a bool";
    case Type::Texture:
        return "a Texture";
    default:
        return "of a type that materials do not set";
    }
}

/// `assign` returns whether the uniform is of a type that takes the value.
void change(detail::MaterialData* material, std::string_view name, const char* given, const auto& assign) {
    if (material == nullptr) {
        throw Error("cannot set ", name, " on an empty Material; construct it from a Shader");
    }
    const auto uniform = std::ranges::find(material->uniforms, name, &Uniform::name);
    if (uniform == material->uniforms.end()) {
        // The driver drops a uniform that makes no difference, as happens all the time while a shader is being edited.
        if (!declaresUniform(material->shader->source, name)) {
            throw Error("the shader ", material->shader->name, " has no uniform named ", name);
        }
    } else if (!assign(*uniform)) {
        throw Error("the uniform ", name, " of ", material->shader->name, " is ", describe(*uniform),
                    ", and cannot be set to ", given);
    }
}

bool assignExactly(Uniform& uniform, std::span<const float> values) {
    const bool fits = uniform.width == values.size() && uniform.floats.size() == values.size();
    if (fits) {
        std::ranges::copy(values, uniform.floats.begin());
    }
    return fits;
}

} // namespace

Material::Material(const Shader& shader) {
    if (!shader) {
        throw Error("a Material needs a shader; load one with assets().shader(path)");
    }
    data_ = std::make_shared<detail::MaterialData>(detail::MaterialData{shader.data_, shader.data_->uniforms});
}

Material Material::clone() const {
    Material copy;
    copy.data_ = data_ ? std::make_shared<detail::MaterialData>(*data_) : nullptr;
    return copy;
}

Material& Material::set(std::string_view name, float value) {
    change(data_.get(), name, "a float", [&](Uniform& uniform) { return assignExactly(uniform, {&value, 1}); });
    return *this;
}

Material& Material::set(std::string_view name, int value) {
    change(data_.get(), name, "an int", [&](Uniform& uniform) {
        uniform.integer = value;
        return uniform.type == Type::Integer || assignExactly(uniform, std::array{static_cast<float>(value)});
    });
    return *this;
}

Material& Material::set(std::string_view name, Vec2 value) {
    change(data_.get(), name, "a Vec2",
           [&](Uniform& uniform) { return assignExactly(uniform, std::array{value.x, value.y}); });
    return *this;
}

Material& Material::set(std::string_view name, const Color& value) {
    const std::array channels{value.r, value.g, value.b, value.a};
    change(data_.get(), name, "a Color", [&](Uniform& uniform) {
        return assignExactly(uniform, channels) || assignExactly(uniform, std::span(channels).first(3));
    });
    return *this;
}

Material& Material::set(std::string_view name, const Texture& value) {
    change(data_.get(), name, "a Texture", [&](Uniform& uniform) {
        if (uniform.type == Type::Texture) {
            uniform.texture = value;
        }
        return uniform.type == Type::Texture;
    });
    return *this;
}

Material& Material::set(std::string_view name, std::span<const float> values) {
    change(data_.get(), name, "that many floats", [&](Uniform& uniform) {
        const bool fits = uniform.type == Type::Floats && values.size() % uniform.width == 0;
        // The driver also drops the end of an array that the shader never reads.
        if (fits) {
            std::copy_n(values.begin(), std::min(values.size(), uniform.floats.size()), uniform.floats.begin());
        }
        return fits;
    });
    return *this;
}

} // namespace hibana
