#pragma once

#include <hibana/core/vec2.hpp>
#include <hibana/platform/gamepad_controls.hpp>
#include <hibana/platform/key.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hibana {

/// A key went down or up.
struct KeyEvent {
    Key key = Key::Unknown;
    bool down = false;
    /// The system's auto-repeat of a key that is already down.
    bool repeat = false;

    bool operator==(const KeyEvent&) const = default;
};

/// Typed characters, as UTF-8.
struct TextEvent {
    std::string text{};
};

/// What a key says in the user's layout.
struct KeyLabel {
    Key key = Key::Unknown;
    /// The character that it types with no modifier, as UTF-8.
    std::string text{};

    bool operator==(const KeyLabel&) const = default;
};

/// The user's keyboard layout became known or changed. Keys that it leaves out are as on a US keyboard.
struct KeyLayoutEvent {
    std::vector<KeyLabel> labels{};
};

/// The pointer moved.
struct MouseMoveEvent {
    /// Logical pixels from the window's top left corner. By the time a plugin sees it, they are the canvas's.
    Vec2 position{};
};

/// The pointer left the window.
struct MouseLeaveEvent {};

/// A mouse button went down or up.
struct MouseButtonEvent {
    MouseButton button = MouseButton::Left;
    bool down = false;

    bool operator==(const MouseButtonEvent&) const = default;
};

/// The wheel turned, or a touchpad scrolled.
struct MouseWheelEvent {
    /// Notches, possibly fractional. Positive y is away from the user.
    Vec2 delta{};
};

/// A pad was plugged in or out.
struct GamepadConnectionEvent {
    int pad = 0;
    bool connected = true;
    std::string name{};
};

/// A pad's button went down or up.
struct GamepadButtonEvent {
    int pad = 0;
    GamepadButton button = GamepadButton::South;
    bool down = false;

    bool operator==(const GamepadButtonEvent&) const = default;
};

/// If a plugin takes it, the game sees the axis at rest. It is followed by the button events that it implies.
struct GamepadAxisEvent {
    int pad = 0;
    GamepadAxis axis = GamepadAxis::LeftX;
    /// Before the dead zone.
    float value = 0;
};

/// A named action pressed or released by code. See `InputMap::fire`.
struct ActionEvent {
    std::string action{};
    bool down = false;
    int player = 0;

    bool operator==(const ActionEvent&) const = default;
};

/// The window's size or pixel ratio changed.
struct ResizeEvent {
    /// Logical pixels.
    Vec2i size{};
    /// Device pixels to one logical pixel.
    float pixelRatio = 1;
    /// Device pixels, where they are not just the product of the two.
    std::optional<Vec2i> pixelSize{};
};

/// Files were dropped on the window.
struct FileDropEvent {
    std::vector<std::filesystem::path> files{};
};

/// The window got or lost the keyboard focus.
struct FocusEvent {
    bool focused = true;
};

/// The user asked to close the window. The app exits unless a plugin takes the event.
struct CloseEvent {};

/// Anything that reaches an app from outside. `App::inject` takes the same events that a window sends.
using Event = std::variant<KeyEvent, TextEvent, KeyLayoutEvent, MouseMoveEvent, MouseLeaveEvent, MouseButtonEvent,
                           MouseWheelEvent, GamepadConnectionEvent, GamepadButtonEvent, GamepadAxisEvent, ActionEvent,
                           ResizeEvent, FileDropEvent, FocusEvent, CloseEvent>;

/// Whether the event tells that the window lost the keyboard focus.
[[nodiscard]] inline bool losesFocus(const Event& event) {
    const auto* focus = std::get_if<FocusEvent>(&event);
    return focus != nullptr && !focus->focused;
}

} // namespace hibana
