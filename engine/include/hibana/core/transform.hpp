#pragma once

#include <hibana/core/affine.hpp>
#include <hibana/core/angle.hpp>

namespace hibana {

/// Where a node or an entity is, relative to its parent. It scales, then turns, then moves.
struct Transform {
    Vec2 location{};
    Angle angle{};
    Vec2 scale{1, 1};

    /// From its own coordinates to its parent's.
    [[nodiscard]] Affine affine() const {
        const Vec2 facing = angle == Angle{} ? Vec2{1, 0} : angle.direction();
        return {facing * scale.x, Vec2{-facing.y, facing.x} * scale.y, location};
    }

    bool operator==(const Transform&) const = default;
};

} // namespace hibana
