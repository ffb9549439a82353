#include "platform/glfw/glfw_keys.hpp"

#include <GLFW/glfw3.h>

#include <array>

namespace hibana {
namespace {

/// Consecutive GLFW codes that map to consecutive keys.
struct KeyRange {
    int firstCode;
    int lastCode;
    Key firstKey;
};

constexpr std::array keyRanges{
    KeyRange{GLFW_KEY_A, GLFW_KEY_Z, Key::A},
    KeyRange{GLFW_KEY_0, GLFW_KEY_9, Key::Digit0},
    KeyRange{GLFW_KEY_F1, GLFW_KEY_F12, Key::F1},
    KeyRange{GLFW_KEY_KP_0, GLFW_KEY_KP_EQUAL, Key::Keypad0},
    KeyRange{GLFW_KEY_ESCAPE, GLFW_KEY_END, Key::Escape},
    KeyRange{GLFW_KEY_CAPS_LOCK, GLFW_KEY_PAUSE, Key::CapsLock},
    KeyRange{GLFW_KEY_SPACE, GLFW_KEY_SPACE, Key::Space},
    KeyRange{GLFW_KEY_APOSTROPHE, GLFW_KEY_APOSTROPHE, Key::Apostrophe},
    KeyRange{GLFW_KEY_COMMA, GLFW_KEY_SLASH, Key::Comma},
    KeyRange{GLFW_KEY_SEMICOLON, GLFW_KEY_SEMICOLON, Key::Semicolon},
    KeyRange{GLFW_KEY_EQUAL, GLFW_KEY_EQUAL, Key::Equal},
    KeyRange{GLFW_KEY_LEFT_BRACKET, GLFW_KEY_RIGHT_BRACKET, Key::LeftBracket},
    KeyRange{GLFW_KEY_GRAVE_ACCENT, GLFW_KEY_GRAVE_ACCENT, Key::Grave},
    KeyRange{GLFW_KEY_LEFT_SHIFT, GLFW_KEY_MENU, Key::LeftShift},
};

constexpr std::size_t mappedKeys() {
    int count = 0;
    for (const KeyRange& range : keyRanges) {
        count += range.lastCode - range.firstCode + 1;
    }
    return static_cast<std::size_t>(count);
}
static_assert(mappedKeys() == keyCount - 1, "Every key but Unknown has a GLFW code.");

} // namespace

Key keyFromGlfw(int code) {
    for (const KeyRange& range : keyRanges) {
        if (code >= range.firstCode && code <= range.lastCode) {
            return static_cast<Key>(static_cast<int>(range.firstKey) + code - range.firstCode);
        }
    }
    return Key::Unknown;
}

std::vector<KeyLabel> readGlfwKeyLabels() {
    std::vector<KeyLabel> labels;
    for (int code = GLFW_KEY_APOSTROPHE; code <= GLFW_KEY_GRAVE_ACCENT; ++code) {
        const Key key = keyFromGlfw(code);
        if (const char* text = key != Key::Unknown ? glfwGetKeyName(code, 0) : nullptr) {
            labels.push_back({key, text});
        }
    }
    return labels;
}

} // namespace hibana
