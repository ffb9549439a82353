#include "render/polygon_filler.hpp"

#include "render/triangulate.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>

namespace hibana {
namespace {

bool anyTurnedOver(std::span<const Vec2> core, std::span<const std::uint32_t> triangles) {
    for (std::size_t i = 0; i < triangles.size(); i += 3) {
        const Vec2 first = core[triangles[i]];
        if (cross(core[triangles[i + 1]] - first, core[triangles[i + 2]] - first) < -0.05f) {
            return true;
        }
    }
    return false;
}

} // namespace

Outline::Outline(std::vector<Vec2> points) : points_(std::move(points)), bounds_(Rect::around(points_)) {
    if (points_.size() > mostPoints) {
        throw Error("a polygon has ", points_.size(), " points, and the limit is ", mostPoints);
    }
}

void PolygonFiller::fill(const std::array<Vec2, 3>& corners) {
    if (const std::span core = drawEdges(corners); !core.empty()) {
        drawTriangles(core, std::array<std::uint32_t, 3>{0, 1, 2});
    }
}

void PolygonFiller::fill(const Outline& outline) {
    const std::span core = drawEdges(outline.points());
    if (core.empty()) {
        return;
    }
    // The core differs a little at each scale. Its triangles mostly still do.
    const float scale = cross(toPixels_.axisX, toPixels_.axisY);
    const bool rescaled = std::abs(scale - outline.cutScale_) > 0.01f * std::abs(scale);
    if (core.size() != outline.cutCorners_ || (rescaled && anyTurnedOver(core, outline.triangles_))) {
        triangulate(core, outline.triangles_);
        outline.cutCorners_ = core.size();
        outline.cutScale_ = scale;
    }
    drawTriangles(core, outline.triangles_);
}

std::span<const Vec2> PolygonFiller::drawEdges(std::span<const Vec2> points) {
    std::vector<Vec2>& path = writer_.points();
    tracePath(points, true, toPixels_, path);
    const std::size_t count = path.size();
    const auto edgeFrom = [&](std::size_t i) { return path[i + 1 < count ? i + 1 : 0] - path[i]; };
    float twiceArea = 0;
    float perimeter = 0;
    for (std::size_t i = 0; i < count; ++i) {
        twiceArea += cross(path[i] - path[0], edgeFrom(i));
        perimeter += length(edgeFrom(i));
    }
    if (count < 3 || !std::isnormal(twiceArea) || color_.a == 0) {
        return {};
    }
    if (twiceArea < 0) {
        std::ranges::reverse(path);
    }

    // A polygon too thin to have a core is drawn fainter instead.
    const float thickness = std::abs(twiceArea) / perimeter;
    const float inset = std::min(0.5f, thickness / 2);
    const auto inwardAt = [&](std::size_t i) {
        const Vec2 in = normalized(edgeFrom((i > 0 ? i : count) - 1));
        const Vec2 out = normalized(edgeFrom(i));
        return isPastMitreLimit(in, out) ? normalized(perpendicular(in + out)) * mitreLimit : mitre(in, out);
    };
    color_.a = static_cast<std::uint8_t>(static_cast<float>(color_.a) * std::min(1.f, thickness));

    std::vector<Vec2>& core = writer_.morePoints();
    core.clear();
    Vec2 inward = inwardAt(0);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t next = i + 1 < count ? i + 1 : 0;
        const Vec2 nextInward = inwardAt(next);
        const Vec2 direction = normalized(edgeFrom(i));
        constexpr float depth = 4;
        core.push_back(path[i] + inward * inset);
        writer_.add(
            {path[i] - inward * 0.5f, path[next] - nextInward * 0.5f, core.back(), path[next] + nextInward * inset},
            color_, facetPaint(path[i] + perpendicular(direction) * depth, direction, {1e30f, 2 * depth}));
        inward = nextInward;
    }
    return core;
}

void PolygonFiller::drawTriangles(std::span<const Vec2> core, std::span<const std::uint32_t> triangles) {
    // With no direction, every pixel is at the centre of the box.
    TextureBinding solid = facetPaint({}, {}, {2, 2});
    solid.paint.addFlags(paintFlag::freeCorners | paintFlag::triangle);
    const std::uint32_t paint = writer_.addPaint(solid);
    for (std::size_t i = 0; i < triangles.size(); i += 3) {
        writer_.addTriangle(core[triangles[i]], core[triangles[i + 1]], core[triangles[i + 2]], color_, paint);
    }
}

} // namespace hibana
