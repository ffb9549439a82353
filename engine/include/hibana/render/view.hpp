#pragma once

#include <hibana/core/affine.hpp>

#include <cstdint>

namespace hibana {

/// Maps a layer's coordinates to the screen. The centre is subtracted first, which keeps precision far from the
/// world's origin. The default changes nothing.
struct View {
    Vec2 center{};
    /// From offsets around `center` to the screen.
    Affine lens{};

    /// For a point of the layer, or for a transform into it.
    [[nodiscard]] Vec2 toScreen(Vec2 point) const { return lens.apply(point - center); }
    [[nodiscard]] Affine toScreen(const Affine& transform) const {
        return lens * Affine{transform.axisX, transform.axisY, transform.origin - center};
    }

    bool operator==(const View&) const = default;
};

/// The view of the world layers of one order.
struct LayerView {
    std::int16_t order = 0;
    View view{};
};

/// How the queue sees one scene.
struct SceneView {
    View world{};
    /// The world layers that have a view of their own.
    /// By rising order.
    std::span<const LayerView> parallax{};
    /// Seconds of game time.
    double time = 0;
};

} // namespace hibana
