#pragma once

#include <hibana/input/binding.hpp>

namespace hibana {

/// What the events of keys, mouse buttons and gamepad buttons have in common.
struct ControlEvent {
    Binding plain;
    bool down = false;
    bool repeat = false;
    /// Empty for the keyboard and the mouse.
    std::optional<int> pad{};

    /// Empty for any other event.
    [[nodiscard]] static std::optional<ControlEvent> of(const Event& event) {
        if (const auto* key = std::get_if<KeyEvent>(&event)) {
            return ControlEvent{key->key, key->down, key->down && key->repeat};
        }
        if (const auto* click = std::get_if<MouseButtonEvent>(&event)) {
            return ControlEvent{click->button, click->down};
        }
        if (const auto* press = std::get_if<GamepadButtonEvent>(&event)) {
            return ControlEvent{press->button, press->down, false, press->pad};
        }
        return std::nullopt;
    }

    [[nodiscard]] const Control& control() const { return plain.control; }
    [[nodiscard]] bool isPress() const { return down && !repeat; }
};

} // namespace hibana
