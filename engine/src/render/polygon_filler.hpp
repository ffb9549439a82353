#pragma once

#include "render/facets.hpp"

#include <hibana/render/outline.hpp>

namespace hibana {

/// Fills one polygon: solid triangles up to half a pixel from its edge, and a facet along each edge.
class PolygonFiller {
public:
    PolygonFiller(RenderQueue& queue, const Affine& transform, const Color& color)
        : writer_(queue), toPixels_(queue.toPixels(transform)), color_(color.bytes()) {}

    void fill(const std::array<Vec2, 3>& corners);
    void fill(const Outline& outline);

private:
    /// Draws the facets, and returns the clockwise polygon that they leave; empty if there is nothing to fill.
    std::span<const Vec2> drawEdges(std::span<const Vec2> points);
    void drawTriangles(std::span<const Vec2> core, std::span<const std::uint32_t> triangles);

    QuadWriter writer_;
    Affine toPixels_;
    Rgba color_;
};

} // namespace hibana
