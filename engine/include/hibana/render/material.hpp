#pragma once

#include <hibana/core/color.hpp>
#include <hibana/render/texture.hpp>

#include <span>
#include <string_view>

namespace hibana {

namespace detail {
struct ShaderData;
struct MaterialData;
} // namespace detail

/// A shared handle to a compiled GLSL function, `vec4 fragment(vec2 uv)`. `Assets::shader` loads one.
class Shader {
public:
    /// In bytes.
    static constexpr std::size_t largestSource = std::size_t{1} << 20U;
    /// How many `uniform Texture` it may have.
    static constexpr std::size_t mostTextures = 8;

    Shader() = default;

    explicit operator bool() const { return data_ != nullptr; }
    /// How many handles share the shader.
    [[nodiscard]] long useCount() const { return data_.use_count(); }

    bool operator==(const Shader&) const = default;

private:
    friend class Material;
    friend class ShaderStore;

    std::shared_ptr<detail::ShaderData> data_;
};

/// A shared handle to a shader and values for its uniforms. All that is drawn with it in one frame sees the values
/// that were set last; use `clone` for values that differ.
class Material {
public:
    /// An empty handle, which stands for ordinary drawing.
    Material() = default;
    /// Uniforms start at their initialisers, or else at zero; textures start white.
    explicit Material(const Shader& shader);

    /// Each throws if the shader has no such uniform, or has it with another type. An `int` also sets a `float`, and
    /// a `Color` sets a `vec4` with straight alpha or a `vec3`.
    Material& set(std::string_view name, float value);
    Material& set(std::string_view name, double value) { return set(name, static_cast<float>(value)); }
    Material& set(std::string_view name, int value);
    Material& set(std::string_view name, Vec2 value);
    Material& set(std::string_view name, const Color& value);
    Material& set(std::string_view name, const Texture& value);
    /// All the numbers of a vector, or those of an array from its start.
    Material& set(std::string_view name, std::span<const float> values);

    /// A new material with the same shader and values.
    [[nodiscard]] Material clone() const;

    explicit operator bool() const { return data_ != nullptr; }
    bool operator==(const Material&) const = default;

private:
    friend class ShaderStore;

    std::shared_ptr<detail::MaterialData> data_;
};

/// How a colour is combined with what is beneath it.
enum class BlendMode : std::uint8_t {
    Alpha,
    /// Adds light.
    Add,
    /// Darkens what is beneath.
    Multiply,
    /// Replaces what is beneath, as if it were drawn over black.
    Opaque,
};

/// How something reaches the picture, whatever it is. It is also a component.
struct Shading {
    BlendMode blend = BlendMode::Alpha;
    /// Added to the colour, times its own alpha. The shape and opacity stay as they are.
    Color flash = colors::transparent;
    Material material{};

    bool operator==(const Shading&) const = default;
};

} // namespace hibana
