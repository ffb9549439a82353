#pragma once

#include <hibana/render/flip.hpp>

#include <cstdint>

namespace hibana {

/// How cells fit together.
enum class GridShape : std::uint8_t {
    Orthogonal,
    /// Diamonds. x runs down to the right, and y down to the left.
    Isometric,
    /// Diamonds or hexagons, with every other row half a cell to the right.
    StaggeredRows,
    /// The same, with every other column half a cell down.
    StaggeredColumns,
};

/// Where the cells of a grid lie.
struct GridLayout {
    /// Of the upright box around a cell.
    Vec2 cellSize{1, 1};
    GridShape shape = GridShape::Orthogonal;
    /// For a staggered grid: the length of a hexagon's two straight sides, or 0 for diamonds.
    float hexSide = 0;
    /// For a staggered grid: the even rows or columns are shifted, and not the odd ones.
    bool shiftsEven = false;
    /// Where pictures overlap, those further down and right are on top, unless this turns that round.
    Flip drawOrder{};

    /// The top left corner of a cell's box.
    [[nodiscard]] Vec2 cornerOf(Vec2i cell) const;
    [[nodiscard]] Vec2 centerOf(Vec2i cell) const { return cornerOf(cell) + cellSize * 0.5f; }
    /// The cell that holds a point.
    [[nodiscard]] Vec2i cellAt(Vec2 point) const;
};

} // namespace hibana
