#pragma once

#include "document.hpp"

#include <hibana/render/grid_layout.hpp>

namespace hibana::tiled {

/// Where a map's cells and objects lie in its picture. The default is orthogonal.
struct Geometry {
    /// The furthest that a cell may be numbered from 0.
    static constexpr int farthestCell = 1 << 24;

    [[nodiscard]] static Geometry of(const Element& map);

    [[nodiscard]] bool isIsometric() const { return layout.shape == GridShape::Isometric; }
    /// From an offset between objects, as the file has it, to one in the picture.
    [[nodiscard]] Vec2 projectOffset(Vec2 offset) const;
    [[nodiscard]] Vec2 project(Vec2 point) const;
    [[nodiscard]] Rect boundsOf(const RectI& cells) const;

    GridLayout layout{};
    /// Where the grid's origin is.
    Vec2 origin{};
    /// Cells are turned by sixths, where others are transposed.
    bool isHexagonal = false;
};

} // namespace hibana::tiled
