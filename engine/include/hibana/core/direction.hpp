#pragma once

#include <hibana/core/vec2.hpp>

#include <array>
#include <cstdint>

namespace hibana {

/// One of the four ways on the screen.
enum class Direction : std::uint8_t { Left, Right, Up, Down };

/// All four, to loop over.
inline constexpr std::array directions{Direction::Left, Direction::Right, Direction::Up, Direction::Down};

/// Of length 1, with y down.
[[nodiscard]] inline Vec2 toVector(Direction direction) {
    const float sign = direction == Direction::Left || direction == Direction::Up ? -1 : 1;
    return direction <= Direction::Right ? Vec2{sign, 0} : Vec2{0, sign};
}

} // namespace hibana
