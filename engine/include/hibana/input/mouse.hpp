#pragma once

#include <hibana/input/button_state.hpp>
#include <hibana/platform/event.hpp>

#include <optional>

namespace hibana {

/// The pointer, and the clicks that no plugin took. Losing window focus releases the buttons.
class Mouse : Pinned {
public:
    /// For `Input`.
    explicit Mouse(const InputClock& clock) : clock_(clock) {}

    [[nodiscard]] ButtonState operator[](MouseButton button) const;

    /// Logical pixels from the canvas's top left corner. It follows the pointer over the UI too.
    [[nodiscard]] Vec2 position() const { return position_.value_or(Vec2{}); }
    /// False until it first moves, and after it has left. `position()` is then where it was last.
    [[nodiscard]] bool isOverWindow() const { return overWindow_.isHeld(); }
    /// It came over the window, or went from it, since the last frame or fixed step.
    [[nodiscard]] bool entered() const { return overWindow_.state(clock_).pressed(); }
    [[nodiscard]] bool left() const { return overWindow_.state(clock_).released(); }
    /// How far it moved since the last frame, or in a fixed step since the last step.
    [[nodiscard]] Vec2 motion() const { return motion_.read(clock_); }
    /// Notches turned over the same span. Positive y is away from the user.
    [[nodiscard]] Vec2 wheel() const { return wheel_.read(clock_); }

private:
    friend class Input;

    void apply(const Event& event);

    const InputClock& clock_;
    std::array<ButtonTracker, mouseButtonCount> buttons_{};
    std::optional<Vec2> position_;
    InputSum<Vec2> motion_;
    InputSum<Vec2> wheel_;
    ButtonTracker overWindow_;
};

} // namespace hibana
