#pragma once

#include <hibana/core/vec2.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace hibana {

/// Replaces `triangles` with three indices for each triangle of a clockwise polygon of three or more corners. There are
/// always two triangles fewer than corners, even if the polygon crosses itself.
void triangulate(std::span<const Vec2> polygon, std::vector<std::uint32_t>& triangles);

} // namespace hibana
