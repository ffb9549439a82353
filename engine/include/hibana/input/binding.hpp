#pragma once

#include <hibana/core/direction.hpp>
#include <hibana/platform/event.hpp>

namespace hibana {

/// Something that a player can press.
using Control = std::variant<Key, MouseButton, GamepadButton>;

/// A kind of thing that a player holds.
enum class InputDevice : std::uint8_t { Keyboard, Mouse, Gamepad };

/// One way to press an action. Any control converts to one, and `Modifiers::Control + Key::S` makes a chord.
struct Binding {
    Binding() = default;
    Binding(Key key) : control(key) {}
    Binding(MouseButton button) : control(button) {}
    Binding(GamepadButton button) : control(button) {}

    /// What is pressed.
    Control control = Key::Unknown;
    /// With any, exactly these must be down when the control is pressed, and bindings without any then stay silent.
    Modifiers modifiers{};
    /// Which way it pushes the action's value. For one axis, `Left` is negative and `Right` positive.
    Direction direction = Direction::Right;
    /// With none, a key or mouse button counts for player 0, and a gamepad button for whoever has the pad.
    std::optional<int> player;

    /// The device of its control; and copies with another direction or player.
    [[nodiscard]] InputDevice device() const { return static_cast<InputDevice>(control.index()); }
    [[nodiscard]] Binding towards(Direction way) const {
        Binding changed = *this;
        changed.direction = way;
        return changed;
    }
    [[nodiscard]] Binding forPlayer(int number) const {
        Binding changed = *this;
        changed.player = number;
        return changed;
    }

    bool operator==(const Binding&) const = default;
};

[[nodiscard]] inline Binding operator+(Modifiers modifiers, Binding binding) {
    binding.modifiers = binding.modifiers | modifiers;
    return binding;
}

/// The bindings of an action with two axes.
struct DirectionBindings {
    Binding left{};
    Binding right{};
    Binding up{};
    Binding down{};

    /// The usual sets of four.
    [[nodiscard]] static DirectionBindings arrows() { return {Key::Left, Key::Right, Key::Up, Key::Down}; }
    [[nodiscard]] static DirectionBindings wasd() { return {Key::A, Key::D, Key::W, Key::S}; }
    [[nodiscard]] static DirectionBindings dpad() {
        return {GamepadButton::DpadLeft, GamepadButton::DpadRight, GamepadButton::DpadUp, GamepadButton::DpadDown};
    }
};

/// What one row of an options screen rebinds: an action, or one direction of it.
struct ActionPart {
    std::string_view action{};
    Direction direction = Direction::Right;
};

} // namespace hibana
