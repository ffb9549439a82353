#pragma once

#include <hibana/input/button_state.hpp>
#include <hibana/platform/event.hpp>

namespace hibana {

/// The keys that no plugin took. Losing window focus releases them all.
class Keyboard : Pinned {
public:
    explicit Keyboard(const InputClock& clock) : clock_(clock) {}

    [[nodiscard]] ButtonState operator[](Key key) const;

    /// The direction held on the arrow keys: zero or of length 1, diagonals too.
    [[nodiscard]] Vec2 arrows() const;
    /// The same for W, A, S and D.
    [[nodiscard]] Vec2 wasd() const;

private:
    friend class Input;

    void apply(const Event& event);
    [[nodiscard]] float axis(Key negative, Key positive) const;

    const InputClock& clock_;
    std::array<ButtonTracker, keyCount> keys_{};
};

} // namespace hibana
