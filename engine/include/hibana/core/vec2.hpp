#pragma once

#include <glm/vec2.hpp>

#include <cmath>

namespace hibana {

/// A point or an offset in logical pixels: x to the right, y down.
using Vec2 = glm::vec2;
/// A size or a position in whole pixels.
using Vec2i = glm::ivec2;

/// Cheaper than `length`, for comparing.
[[nodiscard]] inline float lengthSquared(Vec2 v) { return v.x * v.x + v.y * v.y; }

/// The distance from zero.
[[nodiscard]] inline float length(Vec2 v) { return std::sqrt(lengthSquared(v)); }

/// Positive if the two point the same way, and zero at a right angle.
[[nodiscard]] inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Positive if `b` points clockwise of `a`.
[[nodiscard]] inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// `v` turned a quarter clockwise.
[[nodiscard]] inline Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }

/// False if either part is infinite or NaN.
[[nodiscard]] inline bool isFinite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

/// `v` scaled to length 1. A zero vector stays zero.
[[nodiscard]] inline Vec2 normalized(Vec2 v) {
    const float size = length(v);
    return size > 0 ? v / size : Vec2{};
}

} // namespace hibana
