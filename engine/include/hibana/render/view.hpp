#pragma once

#include <hibana/core/affine.hpp>

namespace hibana {

/// Maps a layer's coordinates to logical screen pixels. The centre is subtracted first, which keeps precision far
/// from the world's origin. The default changes nothing.
struct View {
    Vec2 center{};
    /// From offsets around `center` to the screen.
    Affine lens{};

    [[nodiscard]] Vec2 toScreen(Vec2 point) const { return lens.apply(point - center); }
    [[nodiscard]] Affine toScreen(const Affine& transform) const {
        return lens * Affine{transform.axisX, transform.axisY, transform.origin - center};
    }

    bool operator==(const View&) const = default;
};

} // namespace hibana
