#pragma once

#include <array>
#include <cstdint>

namespace hibana {

/// A colour as four bytes. Alpha is straight (not premultiplied).
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Rgba&) const = default;
};

/// A colour with channels from 0 to 1, white by default. Alpha is straight, and blending does no sRGB conversion.
struct Color {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    /// An opaque colour from `0xRRGGBB`.
    [[nodiscard]] static constexpr Color hex(std::uint32_t rgb) {
        const auto channel = [rgb](unsigned shift) { return static_cast<float>((rgb >> shift) & 0xFFU) / 255; };
        return {channel(16), channel(8), channel(0), 1};
    }

    /// The colour that these bytes stand for.
    [[nodiscard]] static constexpr Color of(Rgba bytes) {
        const auto channel = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
        return {channel(bytes.r), channel(bytes.g), channel(bytes.b), channel(bytes.a)};
    }

    /// This colour with its alpha multiplied by `opacity`.
    [[nodiscard]] constexpr Color faded(float opacity) const { return {r, g, b, a * opacity}; }

    /// Rounds to bytes. Channels outside 0 to 1 are clamped.
    [[nodiscard]] constexpr Rgba bytes() const {
        // In this form the compiler converts all four at once, with no branch.
        const std::array channels{r, g, b, a};
        std::array<std::int32_t, 4> whole{};
        for (std::size_t i = 0; i < whole.size(); ++i) {
            const float scaled = channels[i] * 255 + 0.5f;
            const float positive = scaled > 0 ? scaled : 0;
            whole[i] = static_cast<std::int32_t>(positive < 255 ? positive : 255);
        }
        return {static_cast<std::uint8_t>(whole[0]), static_cast<std::uint8_t>(whole[1]),
                static_cast<std::uint8_t>(whole[2]), static_cast<std::uint8_t>(whole[3])};
    }

    bool operator==(const Color&) const = default;
};

namespace colors {
/// Pure colours. All but the last are opaque.
inline constexpr Color white{1, 1, 1, 1};
inline constexpr Color black{0, 0, 0, 1};
inline constexpr Color red{1, 0, 0, 1};
inline constexpr Color green{0, 1, 0, 1};
inline constexpr Color blue{0, 0, 1, 1};
inline constexpr Color transparent{0, 0, 0, 0};
} // namespace colors

} // namespace hibana
