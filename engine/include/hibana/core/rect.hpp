#pragma once

#include <hibana/core/vec2.hpp>

namespace hibana {

/// An upright rectangle. It holds its top and left edges, and not its bottom and right ones.
struct Rect {
    Vec2 location{};
    Vec2 size{};

    [[nodiscard]] bool contains(Vec2 point) const {
        const Vec2 offset = point - location;
        return offset.x >= 0 && offset.y >= 0 && offset.x < size.x && offset.y < size.y;
    }
    [[nodiscard]] Vec2 center() const { return location + size * 0.5f; }

    bool operator==(const Rect&) const = default;
};

} // namespace hibana
