#pragma once

#include <hibana/input/button_state.hpp>
#include <hibana/platform/event.hpp>

namespace hibana {

/// The keys that no plugin took. Losing window focus releases them all.
class Keyboard : Pinned {
public:
    /// For `Input`.
    explicit Keyboard(const InputClock& clock) : clock_(clock) {}

    [[nodiscard]] ButtonState operator[](Key key) const;

    /// The direction held on the arrow keys: zero or of length 1, diagonals too.
    [[nodiscard]] Vec2 arrows() const;
    /// The same for W, A, S and D.
    [[nodiscard]] Vec2 wasd() const;

    /// The UTF-8 text that was typed since the last frame, or in a fixed step since the last step.
    [[nodiscard]] std::string typed() const { return typed_.read(clock_); }
    /// Those that are down, even if a plugin took their keys.
    [[nodiscard]] Modifiers modifiers() const;

    /// What to show for a key in the user's layout: `Key::W` is "Z" on a French keyboard.
    [[nodiscard]] std::string nameOf(Key key) const;
    /// The key as a shortcut means it: by the Latin letter that it has in the user's layout. In a layout of another
    /// alphabet, by its position.
    [[nodiscard]] Key asLabelled(Key key) const;

private:
    friend class Input;

    void observe(const Event& event);
    void apply(const Event& event);
    [[nodiscard]] float axis(Key negative, Key positive) const;

    const InputClock& clock_;
    std::array<ButtonTracker, keyCount> keys_{};
    InputSum<std::string> typed_;
    /// Empty for a key that is as on a US keyboard.
    std::array<std::string, keyCount> labels_;
    /// From `LeftShift` to `RightSuper`.
    std::array<Modifiers, 8> modifierKeys_{};
};

} // namespace hibana
