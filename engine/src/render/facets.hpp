#pragma once

#include "render/quad_writer.hpp"

// Lines and polygons are made of facets: quads with free corners that meet exactly, each of which shows the part of a
// soft-edged box that lies under it. So no pixel is blended twice, and a see-through shape has an even colour.

namespace hibana {

/// How many half widths a mitre may reach from its corner.
inline constexpr float mitreLimit = 4;

/// A box in pixels, whose width runs along the unit vector `direction`.
[[nodiscard]] inline TextureBinding facetPaint(Vec2 center, Vec2 direction, Vec2 size, float cornerRadius = 0) {
    return {.paint = {.geometry = {size.x, size.y, cornerRadius, 0},
                      .flags = paintFlag::shape,
                      .extra = {center.x, center.y, direction.x, direction.y}}};
}

/// Where two lines meet that run at a distance of 1 to the right of the unit vectors `in` and `out`, from their corner.
[[nodiscard]] inline Vec2 mitre(Vec2 in, Vec2 out) { return perpendicular(in + out) / (1 + dot(in, out)); }

[[nodiscard]] inline bool isPastMitreLimit(Vec2 in, Vec2 out) {
    return 1 + dot(in, out) < 2 / (mitreLimit * mitreLimit);
}

} // namespace hibana
