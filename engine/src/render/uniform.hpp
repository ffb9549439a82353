#pragma once

#include <hibana/render/texture.hpp>

#include <string>
#include <vector>

namespace hibana {

/// One of the uniforms that a user's shader declares, with a value.
struct Uniform {
    enum class Type : std::uint8_t { Floats, Integer, Texture, Unsupported };

    std::string name{};
    Type type = Type::Unsupported;
    /// For floats: 1 for a `float`, up to 4 for a `vec4`. An array has more `floats` than that.
    std::size_t width = 0;
    std::vector<float> floats{};
    int integer = 0;
    Texture texture{};
};

} // namespace hibana
