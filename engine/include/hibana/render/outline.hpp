#pragma once

#include <hibana/core/rect.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace hibana {

/// The corners of a polygon, cut into triangles once. It may be concave. One that crosses itself is filled
/// unpredictably.
class Outline {
public:
    /// More throws.
    static constexpr std::size_t mostPoints = 65536;

    /// Three indices into `corners()`, clockwise.
    using Triangle = std::array<std::uint32_t, 3>;

    Outline() = default;
    /// The points may run either way. Throws past `mostPoints`.
    Outline(std::vector<Vec2> points);
    Outline(std::initializer_list<Vec2> points);

    /// As they were given.
    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }
    [[nodiscard]] const Rect& bounds() const { return bounds_; }
    /// The points clockwise and without repeats. Empty if they are fewer than three, or not finite.
    [[nodiscard]] std::span<const Vec2> corners() const { return {corners_.data(), corners_.size()}; }
    [[nodiscard]] std::span<const Triangle> triangles() const { return {triangles_.data(), triangles_.size()}; }

private:
    std::vector<Vec2> points_;
    Rect bounds_;
    std::vector<Vec2> corners_;
    std::vector<Triangle> triangles_;
};

} // namespace hibana
