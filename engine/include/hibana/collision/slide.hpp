#pragma once

#include <hibana/render/tile_grid.hpp>

namespace hibana {

/// For `moveAndSlide`.
struct SlideOptions {
    /// Where the grid's own origin is.
    Vec2 gridLocation{};
    /// One-way platforms let it fall.
    bool dropsThrough = false;
};

/// How a move ended.
struct Slide {
    /// The most cells that a move, or a side of a box, may span.
    static constexpr int longest = 4096;

    /// Where it came to be.
    Rect box{};
    /// Which of its sides were stopped.
    bool onFloor = false;
    bool onCeiling = false;
    bool onLeftWall = false;
    bool onRightWall = false;

    /// The velocity, with zero on each axis on which the box was stopped.
    [[nodiscard]] Vec2 applyTo(Vec2 velocity) const {
        return {onLeftWall || onRightWall ? 0 : velocity.x, onFloor || onCeiling ? 0 : velocity.y};
    }
};

/// Moves a box in a straight line until a tile stops it, and then on along that tile. Each tile fills its cell, as its
/// set's `solidity` says. Tiles that the box is already in do not hold it. Throws unless the grid is orthogonal, and
/// the box has a size, and it and the motion are finite and within `Slide::longest`.
[[nodiscard]] Slide moveAndSlide(const TileGrid& tiles, const Rect& box, Vec2 motion, const SlideOptions& options = {});

/// Whether a box, in the grid's own coordinates, shares area with a cell that has a tile, whatever its solidity. Throws
/// as `moveAndSlide` does.
[[nodiscard]] bool overlaps(const Rect& box, const TileGrid& tiles);

} // namespace hibana
