#pragma once

#include <hibana/core/angle.hpp>
#include <hibana/render/flip.hpp>
#include <hibana/render/render_queue.hpp>

// Ways to draw a texture other than stretching it. Nodes and components are fronts on these.

namespace hibana {

/// The texture's pixels, on each side, that keep their size.
struct SliceBorders {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    /// The same width on each side.
    [[nodiscard]] static SliceBorders all(float width) { return {width, width, width, width}; }
    bool operator==(const SliceBorders&) const = default;
};

/// A wedge around the middle of a box.
struct PieSlice {
    /// Straight up by default.
    Angle start = -90_deg;
    /// Clockwise; a negative one goes the other way.
    Angle sweep = 360_deg;

    bool operator==(const PieSlice&) const = default;
};

/// Where the corners of a texture go.
struct Corners {
    Vec2 topLeft{};
    Vec2 topRight{};
    Vec2 bottomRight{};
    Vec2 bottomLeft{};

    /// Those of an upright box; and the upright box around any.
    [[nodiscard]] static Corners of(const Rect& box) {
        return {box.location, {box.end().x, box.location.y}, box.end(), {box.location.x, box.end().y}};
    }
    [[nodiscard]] Rect bounds() const { return Rect::around(std::array{topLeft, topRight, bottomRight, bottomLeft}); }
    /// The same quad, with the texture mirrored in it.
    [[nodiscard]] Corners flipped(Flip flip) const {
        const Corners across = flip.x ? Corners{topRight, topLeft, bottomLeft, bottomRight} : *this;
        return flip.y ? Corners{across.bottomLeft, across.bottomRight, across.topRight, across.topLeft} : across;
    }
    bool operator==(const Corners&) const = default;
};

/// Stretches the edges along the box and the middle over it. In a box too small for them, the borders shrink.
void drawNineSlice(RenderQueue& queue, const Texture& texture, const SliceBorders& borders, const Affine& transform,
                   Vec2 size, const Color& tint = {});
void drawPie(RenderQueue& queue, const Texture& texture, const PieSlice& slice, const Affine& transform, Vec2 size,
             const Color& tint = {});
/// If the corners are convex, the texture is seen in perspective.
void drawWarped(RenderQueue& queue, const Texture& texture, const Corners& corners, const Affine& transform,
                const Color& tint = {});

} // namespace hibana
