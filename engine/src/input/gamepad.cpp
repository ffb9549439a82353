#include <hibana/input/gamepad.hpp>

#include <algorithm>

namespace hibana {
namespace {

constexpr auto firstLean = static_cast<int>(GamepadButton::LeftStickLeft);

bool isTrigger(GamepadAxis axis) { return axis >= GamepadAxis::LeftTrigger; }

float pastDeadZone(float travel, float deadZone) { return std::clamp((travel - deadZone) / (1 - deadZone), 0.f, 1.f); }

} // namespace

GamepadButton buttonOf(GamepadStick stick, Direction direction) {
    return static_cast<GamepadButton>(firstLean + 4 * static_cast<int>(stick) + static_cast<int>(direction));
}

GamepadButton highButtonOf(GamepadAxis axis) {
    if (isTrigger(axis)) {
        return axis == GamepadAxis::LeftTrigger ? GamepadButton::LeftTrigger : GamepadButton::RightTrigger;
    }
    return static_cast<GamepadButton>(firstLean + 2 * static_cast<int>(axis) + 1);
}

std::optional<GamepadButton> lowButtonOf(GamepadAxis axis) {
    return isTrigger(axis) ? std::nullopt
                           : std::optional(static_cast<GamepadButton>(firstLean + 2 * static_cast<int>(axis)));
}

ButtonState Gamepad::operator[](GamepadButton button) const {
    return buttons_.at(static_cast<std::size_t>(button)).state(*clock_);
}

float Gamepad::strength(GamepadButton button) const {
    if (button >= GamepadButton::LeftTrigger) {
        return axis(button == GamepadButton::LeftTrigger ? GamepadAxis::LeftTrigger : GamepadAxis::RightTrigger);
    }
    if (const int lean = static_cast<int>(button) - firstLean; lean >= 0) {
        const Vec2 way = toVector(static_cast<Direction>(lean % 4));
        return std::max(0.f, dot(stick(static_cast<GamepadStick>(lean / 4)), way));
    }
    return buttons_[static_cast<std::size_t>(button)].isHeld() ? 1 : 0;
}

float Gamepad::axis(GamepadAxis axis) const {
    const auto index = static_cast<int>(axis);
    return isTrigger(axis) ? pastDeadZone(untaken(axis), deadZones_->trigger)
                           : stick(static_cast<GamepadStick>(index / 2))[index % 2];
}

Vec2 Gamepad::stick(GamepadStick stick) const {
    const Vec2 lean = stick == GamepadStick::Left ? Vec2{untaken(GamepadAxis::LeftX), untaken(GamepadAxis::LeftY)}
                                                  : Vec2{untaken(GamepadAxis::RightX), untaken(GamepadAxis::RightY)};
    return normalized(lean) * pastDeadZone(length(lean), deadZones_->stick);
}

float Gamepad::untaken(GamepadAxis axis) const {
    const float value = axes_.at(static_cast<std::size_t>(axis));
    const GamepadButton high = highButtonOf(axis);
    const auto button = static_cast<std::size_t>(value < 0 ? lowButtonOf(axis).value_or(high) : high);
    return down_[button] && !buttons_[button].isHeld() ? 0 : value;
}

void Gamepad::rest() {
    axes_ = {};
    for (ButtonTracker& button : buttons_) {
        button.setHeld(*clock_, false);
    }
}

} // namespace hibana
