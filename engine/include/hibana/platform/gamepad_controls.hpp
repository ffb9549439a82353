#pragma once

#include <cstddef>
#include <cstdint>

namespace hibana {

// clang-format off
/// A button by its position. `South` is A on an Xbox pad and the cross on a PlayStation one.
enum class GamepadButton : std::uint8_t {
    South, East, West, North, LeftBumper, RightBumper, Back, Start, Guide, LeftStick, RightStick,
    DpadUp, DpadRight, DpadDown, DpadLeft,
    // These follow the axes: each goes down past half its travel.
    LeftStickLeft, LeftStickRight, LeftStickUp, LeftStickDown,
    RightStickLeft, RightStickRight, RightStickUp, RightStickDown,
    LeftTrigger, RightTrigger,
};
// clang-format on

/// A stick's axes run from -1 to 1, with y down, and a trigger from 0 to 1.
enum class GamepadAxis : std::uint8_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };

/// One of a pad's two sticks.
enum class GamepadStick : std::uint8_t { Left, Right };

/// For arrays with an entry for each.
inline constexpr std::size_t gamepadButtonCount = static_cast<std::size_t>(GamepadButton::RightTrigger) + 1;
inline constexpr std::size_t gamepadAxisCount = static_cast<std::size_t>(GamepadAxis::RightTrigger) + 1;
/// Pads and players are numbered from 0 to one less than this.
inline constexpr int mostGamepads = 8;

} // namespace hibana
