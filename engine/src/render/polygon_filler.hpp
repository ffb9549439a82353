#pragma once

#include <hibana/render/outline.hpp>
#include <hibana/render/render_queue.hpp>

namespace hibana {

/// Draws solid triangles up to half a pixel from the edge, and a facet along each edge. `corners` run clockwise.
void fillPolygon(RenderQueue& queue, std::span<const Vec2> corners, std::span<const Outline::Triangle> triangles,
                 const Affine& transform, const Color& color);

} // namespace hibana
