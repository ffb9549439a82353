#pragma once

#include <hibana/input/input_clock.hpp>

namespace hibana {

/// A key, a button or an action, as the calling code sees it now.
class ButtonState {
public:
    /// It is down now.
    [[nodiscard]] bool held() const { return held_; }
    /// It went down since the last frame, or in a fixed step since the last step. Auto-repeat does not count.
    [[nodiscard]] bool pressed() const { return pressed_; }
    /// It came up. A quick tap is both `pressed` and `released`.
    [[nodiscard]] bool released() const { return released_; }
    /// It was pressed, or the system repeated its key.
    [[nodiscard]] bool repeated() const { return pressed_ || repeated_; }
    /// Seconds since it went down, whatever the time scale. When `released`, how long it was down; otherwise 0.
    [[nodiscard]] float timeHeld() const { return timeHeld_; }

private:
    friend class ButtonTracker;

    float timeHeld_ = 0;
    bool held_ = false;
    bool pressed_ = false;
    bool released_ = false;
    bool repeated_ = false;
};

/// Turns downs and ups into a `ButtonState`.
class ButtonTracker {
public:
    /// Whether it is down. Setting that notes the edge.
    [[nodiscard]] bool isHeld() const { return held_; }
    void setHeld(const InputClock& clock, bool held) {
        if (held != held_) {
            held_ = held;
            (held ? presses_ : releases_).add(clock, 1);
            (held ? pressedAt_ : releasedAt_) = clock.now();
        }
    }

    /// Makes it held with no press.
    void assumeHeld(const InputClock& clock) {
        if (!std::exchange(held_, true)) {
            pressedAt_ = clock.now();
        }
    }
    void repeat(const InputClock& clock) { repeats_.add(clock, held_ ? 1 : 0); }

    /// As the code that is running should see it.
    [[nodiscard]] ButtonState state(const InputClock& clock) const {
        ButtonState state;
        state.held_ = held_;
        state.pressed_ = presses_.read(clock) > 0;
        state.released_ = releases_.read(clock) > 0;
        state.repeated_ = repeats_.read(clock) > 0;
        if (held_ || state.released_) {
            state.timeHeld_ = static_cast<float>((held_ ? clock.now() : releasedAt_) - pressedAt_);
        }
        return state;
    }

private:
    InputSum<unsigned> presses_;
    InputSum<unsigned> releases_;
    InputSum<unsigned> repeats_;
    double pressedAt_ = 0;
    double releasedAt_ = 0;
    bool held_ = false;
};

} // namespace hibana
