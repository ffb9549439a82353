#pragma once

#include <cstddef>
#include <cstdint>

namespace hibana {

// clang-format off
/// A key by its physical position, named after what a US keyboard has there.
enum class Key : std::uint8_t {
    Unknown,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Keypad0, Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9,
    KeypadDecimal, KeypadDivide, KeypadMultiply, KeypadSubtract, KeypadAdd, KeypadEnter, KeypadEqual,
    Escape, Enter, Tab, Backspace, Insert, Delete, Right, Left, Down, Up, PageUp, PageDown, Home, End,
    CapsLock, ScrollLock, NumLock, PrintScreen, Pause,
    Space, Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash, RightBracket, Grave,
    LeftShift, LeftControl, LeftAlt, LeftSuper, RightShift, RightControl, RightAlt, RightSuper, Menu,
};
// clang-format on

/// A set of modifier keys, each on either side of the keyboard.
enum class Modifiers : std::uint8_t { Shift = 1, Control = 2, Alt = 4, Super = 8 };

[[nodiscard]] constexpr Modifiers operator|(Modifiers a, Modifiers b) {
    return static_cast<Modifiers>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
/// Whether any of `wanted` is among `held`.
[[nodiscard]] constexpr bool holdsAny(Modifiers held, Modifiers wanted) {
    return (static_cast<unsigned>(held) & static_cast<unsigned>(wanted)) != 0;
}

/// The empty set for a key that is no modifier.
[[nodiscard]] constexpr Modifiers modifierOf(Key key) {
    const unsigned place = static_cast<unsigned>(key) - static_cast<unsigned>(Key::LeftShift);
    return static_cast<Modifiers>(place < 8 ? 1U << (place % 4) : 0);
}

/// Whether it types a character on most layouts.
[[nodiscard]] constexpr bool isPrintable(Key key) {
    return (key >= Key::A && key <= Key::Digit9) || (key >= Key::Space && key <= Key::Grave) ||
           (key >= Key::Keypad0 && key <= Key::KeypadEqual && key != Key::KeypadEnter);
}

/// `Back` and `Forward` are the two at the side.
enum class MouseButton : std::uint8_t { Left, Right, Middle, Back, Forward };

/// For arrays with an entry for each.
inline constexpr std::size_t keyCount = static_cast<std::size_t>(Key::Menu) + 1;
inline constexpr std::size_t mouseButtonCount = static_cast<std::size_t>(MouseButton::Forward) + 1;

} // namespace hibana
