#include "input/control_names.hpp"

namespace hibana {
namespace {

// clang-format off
constexpr auto keyNames = std::to_array<std::string_view>({
    "Unknown",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "Digit0", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Keypad0", "Keypad1", "Keypad2", "Keypad3", "Keypad4", "Keypad5", "Keypad6", "Keypad7", "Keypad8", "Keypad9",
    "KeypadDecimal", "KeypadDivide", "KeypadMultiply", "KeypadSubtract", "KeypadAdd", "KeypadEnter", "KeypadEqual",
    "Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "Right", "Left", "Down", "Up",
    "PageUp", "PageDown", "Home", "End", "CapsLock", "ScrollLock", "NumLock", "PrintScreen", "Pause",
    "Space", "Apostrophe", "Comma", "Minus", "Period", "Slash", "Semicolon", "Equal",
    "LeftBracket", "Backslash", "RightBracket", "Grave",
    "LeftShift", "LeftControl", "LeftAlt", "LeftSuper", "RightShift", "RightControl", "RightAlt", "RightSuper", "Menu",
});
constexpr auto gamepadNames = std::to_array<std::string_view>({
    "South", "East", "West", "North", "LeftBumper", "RightBumper", "Back", "Start", "Guide", "LeftStick", "RightStick",
    "DpadUp", "DpadRight", "DpadDown", "DpadLeft",
    "LeftStickLeft", "LeftStickRight", "LeftStickUp", "LeftStickDown",
    "RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown",
    "LeftTrigger", "RightTrigger",
});
// clang-format on
constexpr auto mouseNames = std::to_array<std::string_view>({"Left", "Right", "Middle", "Back", "Forward"});
constexpr auto axisNames =
    std::to_array<std::string_view>({"LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger"});
constexpr auto directionNames = std::to_array<std::string_view>({"Left", "Right", "Up", "Down"});
constexpr auto modifierNames = std::to_array<std::string_view>({"Shift", "Control", "Alt", "Super"});

static_assert(keyNames.size() == keyCount && mouseNames.size() == mouseButtonCount &&
              gamepadNames.size() == gamepadButtonCount);

/// "PageUp" gives "Page Up", and "Keypad1" gives "Keypad 1".
std::string spaced(std::string_view name) {
    std::string words;
    for (const char letter : name) {
        if (!words.empty() && words.back() >= 'a' && letter < 'a') {
            words += ' ';
        }
        words += letter;
    }
    return words;
}

} // namespace

template <>
std::span<const std::string_view> storedNames<Key>() {
    return keyNames;
}
template <>
std::span<const std::string_view> storedNames<MouseButton>() {
    return mouseNames;
}
template <>
std::span<const std::string_view> storedNames<GamepadButton>() {
    return gamepadNames;
}
template <>
std::span<const std::string_view> storedNames<GamepadAxis>() {
    return axisNames;
}
template <>
std::span<const std::string_view> storedNames<Direction>() {
    return directionNames;
}
template <>
std::span<const std::string_view> storedNames<Modifiers>() {
    return modifierNames;
}

std::string shownName(Key key) {
    const std::string_view name = keyNames.at(static_cast<std::size_t>(key));
    if (key >= Key::Apostrophe && key <= Key::Grave) {
        constexpr std::string_view signs = R"(',-./;=[\]`)";
        return {signs[static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::Apostrophe)]};
    }
    return name.starts_with("Digit") ? std::string{name.back()} : spaced(name);
}

std::string shownName(MouseButton button) {
    return "Mouse " + std::string(mouseNames.at(static_cast<std::size_t>(button)));
}

std::string shownName(GamepadButton button) {
    constexpr std::string_view faces = "ABXY";
    const auto index = static_cast<std::size_t>(button);
    const std::string name = index < faces.size() ? std::string{faces[index]} : spaced(gamepadNames.at(index));
    return button <= GamepadButton::North || name.find(' ') == std::string::npos ? "Pad " + name : name;
}

} // namespace hibana
