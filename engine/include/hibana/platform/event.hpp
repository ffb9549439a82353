#pragma once

#include <hibana/core/vec2.hpp>
#include <hibana/platform/key.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hibana {

struct KeyEvent {
    Key key = Key::Unknown;
    bool down = false;
    /// The system's auto-repeat of a key that is already down.
    bool repeat = false;
};

/// Typed characters, as UTF-8.
struct TextEvent {
    std::string text{};
};

struct MouseMoveEvent {
    /// Logical pixels from the window's top left corner. By the time a plugin sees it, they are the canvas's.
    Vec2 position{};
};

/// The pointer left the window.
struct MouseLeaveEvent {};

struct MouseButtonEvent {
    MouseButton button = MouseButton::Left;
    bool down = false;
};

struct MouseWheelEvent {
    /// Notches, possibly fractional. Positive y is away from the user.
    Vec2 delta{};
};

/// A named action pressed or released by code. See `InputMap::fire`.
struct ActionEvent {
    std::string action{};
    bool down = false;
};

struct ResizeEvent {
    /// Logical pixels.
    Vec2i size{};
    /// Device pixels to one logical pixel.
    float pixelRatio = 1;
    /// Device pixels, where they are not just the product of the two.
    std::optional<Vec2i> pixelSize{};
};

struct FileDropEvent {
    std::vector<std::filesystem::path> files{};
};

struct FocusEvent {
    bool focused = true;
};

/// The user asked to close the window. The app exits unless a plugin takes the event.
struct CloseEvent {};

/// Anything that reaches an app from outside. `App::inject` takes the same events that a window sends.
using Event = std::variant<KeyEvent, TextEvent, MouseMoveEvent, MouseLeaveEvent, MouseButtonEvent, MouseWheelEvent,
                           ActionEvent, ResizeEvent, FileDropEvent, FocusEvent, CloseEvent>;

/// Whether the event tells that the window lost the keyboard focus.
[[nodiscard]] inline bool losesFocus(const Event& event) {
    const auto* focus = std::get_if<FocusEvent>(&event);
    return focus != nullptr && !focus->focused;
}

} // namespace hibana
