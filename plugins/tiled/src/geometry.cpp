#include "geometry.hpp"

#include <hibana/render/image.hpp>

namespace hibana::tiled {

Geometry Geometry::of(const Element& map) {
    enum Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal };
    const std::size_t orientation = map.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"});
    const int smallest = orientation >= Staggered ? 2 : 1;
    Vec2i cell{map.whole("tilewidth", smallest, Image::largestSide),
               map.whole("tileheight", smallest, Image::largestSide)};
    Geometry geometry{.isHexagonal = orientation == Hexagonal};
    GridLayout& layout = geometry.layout;
    if (orientation == Orthogonal) {
        const std::size_t order = map.choice("renderorder", {"right-down", "left-down", "right-up", "left-up"});
        layout.drawOrder = {(order & 1U) != 0, (order & 2U) != 0};
    } else if (orientation == Isometric) {
        layout.shape = GridShape::Isometric;
        // Tiled puts the left corner of the whole map at 0.
        geometry.origin.x = static_cast<float>(std::int64_t{map.whole("height", 0, farthestCell, 0) - 1} * cell.x) / 2;
    } else {
        const bool columns = map.choice("staggeraxis", {"y", "x"}) == 1;
        layout.shape = columns ? GridShape::StaggeredColumns : GridShape::StaggeredRows;
        layout.shiftsEven = map.choice("staggerindex", {"odd", "even"}) == 1;
        const int side = geometry.isHexagonal ? map.whole("hexsidelength", 0, columns ? cell.x : cell.y, 0) : 0;
        // Tiled keeps these grids on whole pixels.
        cell &= ~1;
        layout.hexSide = static_cast<float>(side & ~1);
    }
    layout.cellSize = cell;
    return geometry;
}

Vec2 Geometry::projectOffset(Vec2 offset) const {
    const Vec2 cells = offset / layout.cellSize.y;
    return isIsometric() ? Vec2{cells.x - cells.y, cells.x + cells.y} * layout.cellSize * 0.5f : offset;
}

Vec2 Geometry::project(Vec2 point) const {
    return origin + projectOffset(point) + Vec2{isIsometric() ? layout.cellSize.x / 2 : 0, 0};
}

Rect Geometry::boundsOf(const RectI& cells) const {
    if (cells.size.x == 0 || cells.size.y == 0) {
        return {};
    }
    // In a staggered grid, the next cell in may stick out further than the one at the corner.
    std::vector<Vec2> corners;
    const auto [first, size] = cells;
    for (const int y : {0, std::min(1, size.y - 1), std::max(size.y - 2, 0), size.y - 1}) {
        for (const int x : {0, std::min(1, size.x - 1), std::max(size.x - 2, 0), size.x - 1}) {
            corners.push_back(origin + layout.cornerOf(first + Vec2i{x, y}));
        }
    }
    const Rect around = Rect::around(corners);
    return {around.location, around.size + layout.cellSize};
}

} // namespace hibana::tiled
