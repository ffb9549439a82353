#pragma once

#include <hibana/render/outline.hpp>

namespace hibana {

/// Positive for a clockwise polygon.
[[nodiscard]] double signedArea(std::span<const Vec2> polygon);

/// For a clockwise polygon of three or more corners. There are always two triangles fewer than corners, even if the
/// polygon crosses itself.
[[nodiscard]] std::vector<Outline::Triangle> triangulate(std::span<const Vec2> polygon);

} // namespace hibana
