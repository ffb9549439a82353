#pragma once

#include <hibana/render/shapes.hpp>

namespace hibana {

/// Draws one facet for each segment. They overlap only at turns too sharp to mitre, or tighter than the line is wide.
void drawStroke(RenderQueue& queue, std::span<const Vec2> points, bool closed, const Stroke& stroke,
                const Affine& transform);

} // namespace hibana
