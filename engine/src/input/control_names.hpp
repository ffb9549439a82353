#pragma once

#include <hibana/core/direction.hpp>
#include <hibana/platform/gamepad_controls.hpp>
#include <hibana/platform/key.hpp>

#include <span>
#include <string>
#include <string_view>

namespace hibana {

/// The names of an enum's values, in order. Saved bindings and replays hold them, so they never change.
template <class Enum>
[[nodiscard]] std::span<const std::string_view> storedNames();

template <>
std::span<const std::string_view> storedNames<Key>();
template <>
std::span<const std::string_view> storedNames<MouseButton>();
template <>
std::span<const std::string_view> storedNames<GamepadButton>();
template <>
std::span<const std::string_view> storedNames<GamepadAxis>();
template <>
std::span<const std::string_view> storedNames<Direction>();
/// By bit, from the lowest.
template <>
std::span<const std::string_view> storedNames<Modifiers>();

template <class Enum>
[[nodiscard]] std::string_view storedName(Enum value) {
    return storedNames<Enum>()[static_cast<std::size_t>(value)];
}

/// For players, in English. A key's is that of a US keyboard.
[[nodiscard]] std::string shownName(Key key);
[[nodiscard]] std::string shownName(MouseButton button);
[[nodiscard]] std::string shownName(GamepadButton button);

} // namespace hibana
