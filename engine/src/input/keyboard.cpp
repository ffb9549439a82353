#include <hibana/input/keyboard.hpp>

namespace hibana {

ButtonState Keyboard::operator[](Key key) const { return keys_.at(static_cast<std::size_t>(key)).state(clock_); }

Vec2 Keyboard::arrows() const { return normalized({axis(Key::Left, Key::Right), axis(Key::Up, Key::Down)}); }

Vec2 Keyboard::wasd() const { return normalized({axis(Key::A, Key::D), axis(Key::W, Key::S)}); }

float Keyboard::axis(Key negative, Key positive) const {
    return ((*this)[positive].held() ? 1.f : 0.f) - ((*this)[negative].held() ? 1.f : 0.f);
}

void Keyboard::apply(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && !key->repeat) {
        keys_.at(static_cast<std::size_t>(key->key)).setHeld(clock_, key->down);
    } else if (losesFocus(event)) {
        for (ButtonTracker& tracker : keys_) {
            tracker.setHeld(clock_, false);
        }
    }
}

} // namespace hibana
