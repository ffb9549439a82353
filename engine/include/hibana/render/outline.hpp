#pragma once

#include <hibana/core/rect.hpp>

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace hibana {

/// The corners of a polygon, in either direction. It may be concave. One that crosses itself is filled unpredictably.
class Outline {
public:
    static constexpr std::size_t mostPoints = 65536;

    Outline() = default;
    /// Throws past `mostPoints`.
    Outline(std::vector<Vec2> points);
    Outline(std::initializer_list<Vec2> points) : Outline(std::vector(points)) {}

    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }
    [[nodiscard]] const Rect& bounds() const { return bounds_; }

private:
    friend class PolygonFiller;

    std::vector<Vec2> points_;
    Rect bounds_;
    /// How it was last cut into triangles: for how many corners, and at what scale.
    mutable std::vector<std::uint32_t> triangles_;
    mutable std::size_t cutCorners_ = 0;
    mutable float cutScale_ = 0;
};

} // namespace hibana
