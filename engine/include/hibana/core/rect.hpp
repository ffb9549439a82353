#pragma once

#include <hibana/core/vec2.hpp>

#include <span>

namespace hibana {

/// An upright rectangle. It holds its top and left edges, and not its bottom and right ones.
struct Rect {
    Vec2 location{};
    Vec2 size{};

    /// The smallest one around the points.
    [[nodiscard]] static Rect around(std::span<const Vec2> points);

    /// Whether it holds the point; and whether the two share any area.
    [[nodiscard]] bool contains(Vec2 point) const {
        const Vec2 offset = point - location;
        return offset.x >= 0 && offset.y >= 0 && offset.x < size.x && offset.y < size.y;
    }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        // One comparison, because four would be four branches that are hard to predict.
        const Vec2 before = location - other.end();
        const Vec2 after = other.location - end();
        const auto larger = [](float a, float b) { return a > b ? a : b; };
        return larger(larger(before.x, before.y), larger(after.x, after.y)) < 0;
    }
    [[nodiscard]] Vec2 center() const { return location + size * 0.5f; }
    /// The bottom right corner.
    [[nodiscard]] Vec2 end() const { return location + size; }
    [[nodiscard]] Rect grown(float margin) const { return {location - margin, size + 2 * margin}; }
    /// The smallest one around both.
    [[nodiscard]] Rect united(const Rect& other) const;
    /// What both hold. Its size is never negative.
    [[nodiscard]] Rect intersected(const Rect& other) const;

    bool operator==(const Rect&) const = default;
};

/// An upright block of whole pixels or cells.
struct RectI {
    Vec2i location{};
    Vec2i size{};

    bool operator==(const RectI&) const = default;
};

} // namespace hibana
