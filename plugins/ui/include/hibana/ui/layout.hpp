#pragma once

#include <hibana/core/vec2.hpp>

#include <cstdint>

namespace hibana {

/// Room on each side of a box.
struct Insets {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    /// The same on each side; and on an axis, the first side and both together.
    [[nodiscard]] static Insets all(float width) { return {width, width, width, width}; }
    [[nodiscard]] Vec2 start() const { return {left, top}; }
    [[nodiscard]] Vec2 total() const { return {left + right, top + bottom}; }
};

/// Where a child goes in the room that it has.
enum class Alignment : std::uint8_t { Start, Center, End, Stretch };

/// How a layout places children.
enum class Flow : std::uint8_t { Row, Column, Grid };

/// How an element places its visible children, in creation order. Children with anchors are left out.
struct Layout {
    Flow flow = Flow::Column;
    /// Of a grid, which fills row by row.
    int columns = 2;
    /// Between columns, and between rows.
    Vec2 gap{8, 8};
    Insets padding{};
    /// Where the spare room goes, and where a child lies in its cell. `Stretch` enlarges elements, and centres other
    /// nodes.
    Alignment alignX = Alignment::Start;
    Alignment alignY = Alignment::Start;
};

} // namespace hibana
