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

using Setting = detail::MaterialData::Setting;
using Kind = Setting::Kind;

/// A setting that borrows its values.
struct Given {
    Kind kind{};
    std::span<const float> floats{};
    int integer = 0;
    Texture texture{};
};

bool assignExactly(Uniform& uniform, std::span<const float> values) {
    const bool fits = uniform.width == values.size() && uniform.floats.size() == values.size();
    if (fits) {
        std::ranges::copy(values, uniform.floats.begin());
    }
    return fits;
}

/// Returns whether the uniform is of a type that takes the value.
bool assign(Uniform& uniform, const Given& given) {
    switch (given.kind) {
    case Kind::Int:
        uniform.integer = given.integer;
        return uniform.type == Type::Integer || assignExactly(uniform, std::array{static_cast<float>(given.integer)});
    case Kind::Color:
        return assignExactly(uniform, given.floats) || assignExactly(uniform, given.floats.first(3));
    case Kind::Texture:
        uniform.texture = uniform.type == Type::Texture ? given.texture : Texture();
        return uniform.type == Type::Texture;
    case Kind::Floats:
        if (uniform.type != Type::Floats || given.floats.size() % uniform.width != 0) {
            return false;
        }
        // The driver also drops the end of an array that the shader never reads.
        std::copy_n(given.floats.begin(), std::min(given.floats.size(), uniform.floats.size()), uniform.floats.begin());
        return true;
    default:
        return assignExactly(uniform, given.floats);
    }
}

void change(detail::MaterialData* material, std::string_view name, const Given& given) {
    if (material == nullptr) {
        throw Error("cannot set ", name, " on an empty Material; construct it from a Shader");
    }
    material->followShader();
    const auto uniform = std::ranges::find(material->uniforms, name, &Uniform::name);
    const auto earlier = std::ranges::find(material->settings, name, &Setting::name);
    const bool fits = uniform != material->uniforms.end() && assign(*uniform, given);
    // What fitted before a hot reload must not end the game after it.
    if (!fits && (earlier == material->settings.end() || earlier->kind != given.kind || material->revision == 0)) {
        constexpr std::array kinds{"a float", "an int", "a Vec2", "a Color", "a Texture", "that many floats"};
        if (uniform != material->uniforms.end()) {
            throw Error("the uniform ", name, " of ", material->shader->name, " is ", describe(*uniform),
                        ", and cannot be set to ", kinds.at(static_cast<std::size_t>(given.kind)));
        }
        // The driver drops a uniform that makes no difference, as happens all the time while a shader is being edited.
        if (!declaresUniform(material->shader->source, name)) {
            throw Error("the shader ", material->shader->name, " has no uniform named ", name);
        }
    }
    Setting& kept =
        earlier != material->settings.end() ? *earlier : material->settings.emplace_back(Setting{std::string(name)});
    kept.kind = given.kind;
    kept.floats.resize(given.kind == Kind::Floats ? std::max(kept.floats.size(), given.floats.size())
                                                  : given.floats.size());
    std::ranges::copy(given.floats, kept.floats.begin());
    kept.integer = given.integer;
    kept.texture = given.texture;
}

} // namespace

void detail::MaterialData::followShader() {
    if (std::exchange(revision, shader->revision) == shader->revision) {
        return;
    }
    uniforms = shader->uniforms;
    for (const Setting& setting : settings) {
        if (const auto uniform = std::ranges::find(uniforms, setting.name, &Uniform::name); uniform != uniforms.end()) {
            assign(*uniform, {setting.kind, setting.floats, setting.integer, setting.texture});
        }
    }
}

Material::Material(const Shader& shader) {
    if (!shader) {
        throw Error("a Material needs a shader; load one with assets().shader(path)");
    }
    data_ = std::make_shared<detail::MaterialData>(
        detail::MaterialData{shader.data_, shader.data_->revision, shader.data_->uniforms});
}

Material Material::clone() const {
    Material copy;
    copy.data_ = data_ ? std::make_shared<detail::MaterialData>(*data_) : nullptr;
    return copy;
}

Material& Material::set(std::string_view name, float value) {
    change(data_.get(), name, {Kind::Float, {&value, 1}});
    return *this;
}

Material& Material::set(std::string_view name, int value) {
    change(data_.get(), name, {.kind = Kind::Int, .integer = value});
    return *this;
}

Material& Material::set(std::string_view name, Vec2 value) {
    change(data_.get(), name, {Kind::Vec2, std::array{value.x, value.y}});
    return *this;
}

Material& Material::set(std::string_view name, const Color& value) {
    change(data_.get(), name, {Kind::Color, std::array{value.r, value.g, value.b, value.a}});
    return *this;
}

Material& Material::set(std::string_view name, const Texture& value) {
    change(data_.get(), name, {.kind = Kind::Texture, .texture = value});
    return *this;
}

Material& Material::set(std::string_view name, std::span<const float> values) {
    change(data_.get(), name, {Kind::Floats, values});
    return *this;
}

} // namespace hibana
