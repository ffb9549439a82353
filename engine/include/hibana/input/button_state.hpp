#pragma once

#include <hibana/input/input_clock.hpp>

namespace hibana {

/// A key, a mouse button or an action, as the calling code sees it now.
class ButtonState {
public:
    [[nodiscard]] bool held() const { return held_; }
    /// It went down since the last frame, or in a fixed step since the last step. Auto-repeat does not count.
    [[nodiscard]] bool pressed() const { return pressed_; }
    /// It came up. A quick tap is both `pressed` and `released`.
    [[nodiscard]] bool released() const { return released_; }

private:
    friend class ButtonTracker;

    bool held_ = false;
    bool pressed_ = false;
    bool released_ = false;
};

/// Turns downs and ups into a `ButtonState`.
class ButtonTracker {
public:
    void setHeld(const InputClock& clock, bool held) {
        if (held != held_) {
            held_ = held;
            (held ? presses_ : releases_).add(clock, 1);
        }
    }

    /// Makes it held with no press.
    void assumeHeld() { held_ = true; }

    [[nodiscard]] ButtonState state(const InputClock& clock) const {
        ButtonState state;
        state.held_ = held_;
        state.pressed_ = presses_.read(clock) > 0;
        state.released_ = releases_.read(clock) > 0;
        return state;
    }

private:
    InputSum<unsigned> presses_;
    InputSum<unsigned> releases_;
    bool held_ = false;
};

} // namespace hibana
