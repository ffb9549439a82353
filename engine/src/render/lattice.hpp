#pragma once

#include <hibana/render/grid_layout.hpp>

namespace hibana {

using WideCell = glm::vec<2, std::int64_t>;

/// The upright lattice of points on which a layout's cells have their corners. Unless the layout is orthogonal, they
/// take every other point, as the black squares of a chessboard do.
class Lattice {
public:
    explicit Lattice(const GridLayout& layout) : layout_(layout) {}

    /// From one point to the next, in cells.
    [[nodiscard]] glm::dvec2 step() const;
    [[nodiscard]] bool isCheckered() const { return layout_.shape != GridShape::Orthogonal; }
    [[nodiscard]] bool hasCell(WideCell point) const {
        return !isCheckered() || ((point.x + point.y + shift(0)) & 1) == 0;
    }
    /// The nearest that is not right of or below a point of the grid's own coordinates, within what cells can reach.
    [[nodiscard]] WideCell pointBefore(glm::dvec2 place) const;

    [[nodiscard]] WideCell pointOf(WideCell cell) const;
    /// For a point that has one. It is clamped to what an `int` can number.
    [[nodiscard]] Vec2i cellOf(WideCell point) const;

private:
    [[nodiscard]] std::int64_t shift(std::int64_t line) const {
        return (line + (layout_.shiftsEven && layout_.shape != GridShape::Isometric ? 1 : 0)) & 1;
    }

    const GridLayout& layout_;
};

} // namespace hibana
