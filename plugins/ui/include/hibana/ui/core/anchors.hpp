#pragma once

#include <hibana/core/rect.hpp>

namespace hibana {

/// Ties a widget's box to its parent's. On an axis where `from` and `to` differ, it stretches between them.
struct Anchors {
    /// Fractions of the parent's size.
    Vec2 from{};
    Vec2 to{};
    /// The point of the widget that is tied, as a fraction of its size.
    Vec2 pivot{};
    /// Moves it, in logical pixels.
    Vec2 offset{};
    /// Room left at both ends of an axis that stretches.
    Vec2 margin{};

    /// Puts the same point of both together: (1, 1) is the bottom right corner, and (0.5, 0.5) the middle.
    [[nodiscard]] static Anchors at(Vec2 point, Vec2 offset = {}) { return {point, point, point, offset}; }
    [[nodiscard]] static Anchors fill(float margin = 0) { return {{0, 0}, {1, 1}, {}, {}, Vec2(margin)}; }

    /// Whether its length on that axis follows the parent's.
    [[nodiscard]] bool stretches(int axis) const { return from[axis] != to[axis]; }

    /// The widget's box in its parent's, starting on a whole pixel. `size` counts only on an axis that does not
    /// stretch.
    [[nodiscard]] Rect place(Vec2 parentSize, Vec2 size) const;
    /// The same anchors for a y axis that runs the other way.
    [[nodiscard]] Anchors upsideDown() const {
        return {{from.x, 1 - to.y}, {to.x, 1 - from.y}, {pivot.x, 1 - pivot.y}, {offset.x, -offset.y}, margin};
    }

    bool operator==(const Anchors&) const = default;
};

} // namespace hibana
