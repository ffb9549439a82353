#pragma once

#include <hibana/core/rect.hpp>

#include <limits>
#include <optional>

// Tests between upright boxes, circles and rays. Shapes that only touch do not overlap.

namespace hibana {

/// A filled circle.
struct Circle {
    Vec2 center{};
    float radius = 0;

    /// The square around it.
    [[nodiscard]] Rect bounds() const { return Rect{center}.grown(radius); }
};

/// A line from a point, in one direction.
struct Ray {
    Vec2 origin{};
    /// Of any length but zero.
    Vec2 direction{1, 0};
    /// How far it reaches.
    float length = std::numeric_limits<float>::infinity();

    /// It ends at `to`.
    [[nodiscard]] static Ray between(Vec2 from, Vec2 to) { return {from, to - from, hibana::length(to - from)}; }
};

/// Where a ray first meets a shape. One that starts inside meets it at once, with a normal of zero.
struct RayHit {
    float distance = 0;
    Vec2 point{};
    /// Of length 1, pointing out of the shape.
    Vec2 normal{};
};

/// Whether the two share any area.
[[nodiscard]] inline bool overlaps(const Rect& a, const Rect& b) { return a.overlaps(b); }
[[nodiscard]] inline bool overlaps(const Circle& a, const Circle& b) {
    return lengthSquared(a.center - b.center) < (a.radius + b.radius) * (a.radius + b.radius);
}
[[nodiscard]] bool overlaps(const Circle& a, const Rect& b);
[[nodiscard]] inline bool overlaps(const Rect& a, const Circle& b) { return overlaps(b, a); }

/// The shortest move of `a` that takes it out of `b`. Empty if they do not overlap.
[[nodiscard]] std::optional<Vec2> separation(const Rect& a, const Rect& b);
[[nodiscard]] std::optional<Vec2> separation(const Circle& a, const Circle& b);
[[nodiscard]] std::optional<Vec2> separation(const Circle& a, const Rect& b);
[[nodiscard]] std::optional<Vec2> separation(const Rect& a, const Circle& b);

/// Empty if it misses, has no direction, or is not finite. A ray along a box's top or left edge hits, and one along
/// the other two misses, so that none slips between neighbours.
[[nodiscard]] std::optional<RayHit> raycast(const Ray& ray, const Rect& box);
[[nodiscard]] std::optional<RayHit> raycast(const Ray& ray, const Circle& circle);

} // namespace hibana
