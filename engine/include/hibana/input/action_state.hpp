#pragma once

#include <hibana/core/vec2.hpp>
#include <hibana/input/button_state.hpp>

namespace hibana {

/// An action as the calling code sees it now. It is held while any of its bindings is.
class ActionState : public ButtonState {
public:
    /// For `InputMap`.
    ActionState(ButtonState button, Vec2 push) : ButtonState(button), push_(push) {}

    /// From 0 to 1 for a button or a trigger, and from -1 to 1 for an axis.
    [[nodiscard]] float value() const { return push_.x; }
    /// For two axes: no longer than 1, diagonals too.
    [[nodiscard]] Vec2 vector() const { return lengthSquared(push_) > 1 ? normalized(push_) : push_; }

private:
    Vec2 push_;
};

} // namespace hibana
