#pragma once

#include <hibana/core/affine.hpp>

namespace hibana {

/// Mirrors a picture inside its box. Unlike a negative scale, it moves neither the box nor any children.
struct Flip {
    bool x = false;
    bool y = false;

    /// The transform that draws the box from (0, 0) to `size` mirrored.
    [[nodiscard]] Affine apply(Affine transform, Vec2 size) const {
        if (x || y) [[unlikely]] {
            const Vec2 flipped{x, y};
            return transform.translated(flipped * size).scaled(1.f - 2.f * flipped);
        }
        return transform;
    }

    bool operator==(const Flip&) const = default;
};

} // namespace hibana
