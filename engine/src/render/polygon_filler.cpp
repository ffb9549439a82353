#include "render/polygon_filler.hpp"

#include "render/facets.hpp"
#include "render/triangulate.hpp"

#include <algorithm>

namespace hibana {
namespace {

using Triangles = std::span<const Outline::Triangle>;

/// Whether moving its corners inward has turned it over, or carried two of them past each other.
bool isSpoiled(const Outline::Triangle& triangle, std::span<const FacetCorner> corners, float clockwise) {
    constexpr float tolerance = 0.01f;
    std::array<Vec2, 3> sides{};
    for (std::size_t i = 0; i < 3; ++i) {
        const FacetCorner& from = corners[triangle[i]];
        const FacetCorner& to = corners[triangle[i < 2 ? i + 1 : 0]];
        sides[i] = to.inner() - from.inner();
        if (dot(sides[i], to.point - from.point) < 0) {
            return true;
        }
    }
    const float turn = cross(sides[0], sides[1]) * clockwise;
    return turn < 0 && -turn > tolerance * (length(sides[0]) + length(sides[1]));
}

/// Where the polygon is too thin for half a pixel, its corners move in less. The triangles then still cover it once.
void easeInsets(std::span<FacetCorner> corners, Triangles triangles, float clockwise) {
    for (const float most : {0.25f, 0.1f, 0.f, 0.f, 0.f, 0.f}) {
        bool eased = false;
        for (const Outline::Triangle& triangle : triangles) {
            if (isSpoiled(triangle, corners, clockwise)) {
                for (const std::uint32_t corner : triangle) {
                    corners[corner].inset = std::min(corners[corner].inset, most);
                }
                eased = true;
            }
        }
        if (!eased) {
            return;
        }
    }
}

} // namespace

void fillPolygon(RenderQueue& queue, std::span<const Vec2> corners, Triangles triangles, const Affine& transform,
                 const Color& color) {
    const Affine toPixels = queue.toPixels(transform);
    const float stretch = cross(toPixels.axisX, toPixels.axisY);
    const double area = signedArea(corners) * std::abs(double{stretch});
    // One that is smaller than a pixel is all soft edge, and fades instead of shrinking.
    const Rgba fill = color.faded(static_cast<float>(std::fmin(area, 1))).bytes();
    if (!std::isfinite(area) || fill.a == 0) {
        return;
    }
    const float clockwise = stretch > 0 ? 1 : -1;
    const std::size_t count = corners.size();
    const auto after = [count](std::size_t i) { return i + 1 < count ? i + 1 : 0; };
    const auto directionFrom = [&](std::size_t i) {
        return normalized(toPixels.applyToOffset(corners[after(i)] - corners[i]));
    };

    QuadWriter writer(queue);
    std::vector<FacetCorner>& placed = writer.corners();
    placed.clear();
    for (Vec2 in = directionFrom(count - 1); placed.size() < count;) {
        const Vec2 out = directionFrom(placed.size());
        const Vec2 inward =
            isPastMitreLimit(in, out) ? normalized(perpendicular(in + out)) * mitreLimit : mitre(in, out);
        placed.push_back({toPixels.apply(corners[placed.size()]), out, inward * clockwise, 0.5f});
        in = out;
    }
    easeInsets(placed, triangles, clockwise);

    for (std::size_t i = 0; i < count; ++i) {
        const FacetCorner& from = placed[i];
        const FacetCorner& to = placed[after(i)];
        constexpr float depth = 4;
        writer.add(
            {from.point - from.inward * 0.5f, to.point - to.inward * 0.5f, from.inner(), to.inner()}, fill,
            facetPaint(from.point + perpendicular(from.onward) * (depth * clockwise), from.onward, {1e30f, 2 * depth}));
    }
    // With no direction, every pixel is at the centre of the box.
    TextureBinding solid = facetPaint({}, {}, {2, 2});
    solid.paint.addFlags(paintFlag::freeCorners | paintFlag::triangle);
    const std::uint32_t paint = writer.addPaint(solid);
    for (const auto [a, b, c] : triangles) {
        writer.addTriangle(placed[a].inner(), placed[b].inner(), placed[c].inner(), fill, paint);
    }
}

} // namespace hibana
