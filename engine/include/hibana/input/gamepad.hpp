#pragma once

#include <hibana/core/direction.hpp>
#include <hibana/input/button_state.hpp>
#include <hibana/platform/event.hpp>

#include <bitset>

namespace hibana {

/// The share of the travel that reads as zero. The rest is stretched to run from 0 to 1.
struct DeadZones {
    /// Of a stick's distance from its centre, so that it does not bend directions.
    float stick = 0.2f;
    float trigger = 0.05f;

    bool operator==(const DeadZones&) const = default;
};

/// The button that a stick presses by leaning one way.
[[nodiscard]] GamepadButton buttonOf(GamepadStick stick, Direction direction);
/// The button that an axis presses at its high end, and for a stick's the one at its low end.
[[nodiscard]] GamepadButton highButtonOf(GamepadAxis axis);
[[nodiscard]] std::optional<GamepadButton> lowButtonOf(GamepadAxis axis);

/// One slot for a pad, with the input that no plugin took. While it is empty, everything is at rest.
class Gamepad {
public:
    /// One that is not connected is at rest. The name is the system's.
    [[nodiscard]] bool isConnected() const { return connected_; }
    [[nodiscard]] const std::string& name() const { return name_; }

    [[nodiscard]] ButtonState operator[](GamepadButton button) const;
    /// From 0 to 1. Only triggers and the directions of sticks have values in between.
    [[nodiscard]] float strength(GamepadButton button) const;
    [[nodiscard]] float axis(GamepadAxis axis) const;
    /// No longer than 1.
    [[nodiscard]] Vec2 stick(GamepadStick stick) const;

private:
    friend class Gamepads;

    Gamepad(const InputClock& clock, const DeadZones& deadZones) : clock_(&clock), deadZones_(&deadZones) {}

    /// Zero where a plugin took the press that the axis made.
    [[nodiscard]] float untaken(GamepadAxis axis) const;
    void rest();

    const InputClock* clock_;
    const DeadZones* deadZones_;
    std::array<ButtonTracker, gamepadButtonCount> buttons_{};
    std::array<float, gamepadAxisCount> axes_{};
    /// Whether or not a plugin took the press.
    std::bitset<gamepadButtonCount> down_;
    std::string name_;
    bool connected_ = false;
};

} // namespace hibana
