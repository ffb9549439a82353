#pragma once

#include <hibana/core/rect.hpp>

#include <cstdint>

namespace hibana {

/// How a canvas is enlarged to the window.
enum class CanvasScaling : std::uint8_t {
    /// As large as fits, with black bars.
    Fit,
    /// The same, by a whole number of device pixels. In a window too small for 1:1, it fits.
    Integer,
    /// As large as fits, and then wider or taller to fill the window.
    Expand,
};

/// A screen of the game's own size, whatever the window's.
struct CanvasConfig {
    /// From 1 to `Window::largestSide` each way.
    Vec2i size{};
    CanvasScaling scaling = CanvasScaling::Fit;
    /// Draws at the canvas's size and enlarges the pixels. Otherwise it draws at the window's, so that text, turned
    /// sprites and motion are as fine as the window allows.
    bool pixelated = false;

    bool operator==(const CanvasConfig&) const = default;
};

/// Where the game's screen lies in the window. With no canvas, it is the window.
struct CanvasLayout {
    /// In the game's logical pixels.
    Vec2 size{};
    /// Device pixels to one of those.
    float scale = 1;
    /// In device pixels.
    RectI viewport{};
    bool pixelated = false;

    /// For a window of this many device pixels.
    [[nodiscard]] static CanvasLayout of(const CanvasConfig& config, Vec2i windowPixels);

    /// True while the window has no area.
    [[nodiscard]] bool isEmpty() const { return viewport.size.x == 0 || viewport.size.y == 0; }
    /// Drawn pixels to one logical pixel.
    [[nodiscard]] float pixelRatio() const { return pixelated ? 1 : scale; }
};

} // namespace hibana
