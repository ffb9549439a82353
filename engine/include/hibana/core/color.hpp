#pragma once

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

    [[nodiscard]] static constexpr Color of(Rgba bytes) {
        const auto channel = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
        return {channel(bytes.r), channel(bytes.g), channel(bytes.b), channel(bytes.a)};
    }

    /// This colour with its alpha multiplied by `opacity`.
    [[nodiscard]] constexpr Color faded(float opacity) const { return {r, g, b, a * opacity}; }

    /// Rounds to bytes. Channels outside 0 to 1 are clamped.
    [[nodiscard]] constexpr Rgba bytes() const {
        const auto channel = [](float value) {
            const float positive = value > 0 ? value : 0;
            // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative
            return static_cast<std::uint8_t>((positive < 1 ? positive : 1) * 255 + 0.5f);
        };
        return {channel(r), channel(g), channel(b), channel(a)};
    }

    bool operator==(const Color&) const = default;
};

namespace colors {
inline constexpr Color white{1, 1, 1, 1};
inline constexpr Color black{0, 0, 0, 1};
inline constexpr Color red{1, 0, 0, 1};
inline constexpr Color green{0, 1, 0, 1};
inline constexpr Color blue{0, 0, 1, 1};
inline constexpr Color transparent{0, 0, 0, 0};
} // namespace colors

} // namespace hibana
