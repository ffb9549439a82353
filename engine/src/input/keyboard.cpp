#include "core/utf8.hpp"
#include "input/control_names.hpp"

#include <hibana/input/keyboard.hpp>

namespace hibana {
namespace {

std::size_t indexOf(Key key) { return static_cast<std::size_t>(key); }

/// 0 if the text does not start with one.
utf8proc_int32_t firstCodePoint(const std::string& text) {
    utf8proc_int32_t code = 0;
    utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str()), -1, &code);
    return code > 0 ? code : 0;
}

} // namespace

ButtonState Keyboard::operator[](Key key) const { return keys_.at(indexOf(key)).state(clock_); }

Vec2 Keyboard::arrows() const { return normalized({axis(Key::Left, Key::Right), axis(Key::Up, Key::Down)}); }

Vec2 Keyboard::wasd() const { return normalized({axis(Key::A, Key::D), axis(Key::W, Key::S)}); }

float Keyboard::axis(Key negative, Key positive) const {
    return ((*this)[positive].held() ? 1.f : 0.f) - ((*this)[negative].held() ? 1.f : 0.f);
}

Modifiers Keyboard::modifiers() const {
    Modifiers held{};
    for (const Modifiers key : modifierKeys_) {
        held = held | key;
    }
    return held;
}

std::string Keyboard::nameOf(Key key) const {
    const utf8proc_int32_t code = firstCodePoint(labels_.at(indexOf(key)));
    if (code == 0) {
        return shownName(key);
    }
    constexpr utf8proc_int32_t sharpS = 0xDF; // No keyboard shows its capital.
    return encodeUtf8(static_cast<char32_t>(code == sharpS ? code : utf8proc_toupper(code)));
}

Key Keyboard::asLabelled(Key key) const {
    const utf8proc_int32_t code = utf8proc_tolower(firstCodePoint(labels_.at(indexOf(key))));
    if (code >= 'a' && code <= 'z') {
        return static_cast<Key>(static_cast<int>(Key::A) + code - 'a');
    }
    const bool lostItsLetter = key >= Key::A && key <= Key::Z && code > 0 && code < 0x80;
    return lostItsLetter ? Key::Unknown : key;
}

void Keyboard::observe(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && modifierOf(key->key) != Modifiers{}) {
        modifierKeys_[indexOf(key->key) - indexOf(Key::LeftShift)] = key->down ? modifierOf(key->key) : Modifiers{};
    } else if (const auto* layout = std::get_if<KeyLayoutEvent>(&event)) {
        labels_ = {};
        for (const KeyLabel& label : layout->labels) {
            labels_.at(indexOf(label.key)) = label.text;
        }
    } else if (losesFocus(event)) {
        modifierKeys_ = {};
    }
}

void Keyboard::apply(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        ButtonTracker& tracker = keys_.at(indexOf(key->key));
        if (key->down && key->repeat) {
            tracker.repeat(clock_);
        } else {
            tracker.setHeld(clock_, key->down);
        }
    } else if (const auto* text = std::get_if<TextEvent>(&event)) {
        typed_.add(clock_, text->text);
    } else if (losesFocus(event)) {
        for (ButtonTracker& tracker : keys_) {
            tracker.setHeld(clock_, false);
        }
    }
}

} // namespace hibana
