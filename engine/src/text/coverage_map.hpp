#pragma once

#include <hibana/core/vec2.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace hibana {

/// A straight piece of a glyph's outline, in pixels.
struct OutlineEdge {
    Vec2 from{};
    Vec2 to{};
};

/// How much of each pixel a glyph covers, from 0 to 255.
class CoverageMap {
public:
    explicit CoverageMap(Vec2i size)
        : size_(size), values_(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)) {}

    [[nodiscard]] std::span<std::uint8_t> values() { return values_; }

    /// Adds all that is within `distance` of the outline. Returns false, and does nothing, if that would take too long.
    [[nodiscard]] bool spread(std::span<const OutlineEdge> outline, float distance);
    /// Empties what `inner` covers, but for a pixel along its edge, so that no gap shows between the two.
    void hollowOut(const CoverageMap& inner);

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        const int index = y * size_.x + x;
        return static_cast<std::size_t>(index);
    }

    Vec2i size_;
    std::vector<std::uint8_t> values_;
};

} // namespace hibana
