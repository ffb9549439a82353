#pragma once

#include <hibana/core/color.hpp>
#include <hibana/core/vec2.hpp>

#include <span>

namespace hibana {

/// Someone else's pixels, in rows from the top. An `Image` converts to one.
class PixelView {
public:
    /// Its width and height, and that many pixels.
    [[nodiscard]] Vec2i size() const { return size_; }
    [[nodiscard]] std::span<const Rgba> pixels() const { return pixels_; }

private:
    friend class Image;

    PixelView(Vec2i size, std::span<const Rgba> pixels) : size_(size), pixels_(pixels) {}

    Vec2i size_;
    std::span<const Rgba> pixels_;
};

} // namespace hibana
