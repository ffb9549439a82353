#include <hibana/input/mouse.hpp>

namespace hibana {

ButtonState Mouse::operator[](MouseButton button) const {
    return buttons_.at(static_cast<std::size_t>(button)).state(clock_);
}

void Mouse::apply(const Event& event) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        motion_.add(clock_, move->position - position_.value_or(move->position));
        position_ = move->position;
        overWindow_.setHeld(clock_, true);
    } else if (std::holds_alternative<MouseLeaveEvent>(event)) {
        overWindow_.setHeld(clock_, false);
    } else if (const auto* click = std::get_if<MouseButtonEvent>(&event)) {
        buttons_.at(static_cast<std::size_t>(click->button)).setHeld(clock_, click->down);
    } else if (const auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
        wheel_.add(clock_, wheel->delta);
    } else if (losesFocus(event)) {
        for (ButtonTracker& tracker : buttons_) {
            tracker.setHeld(clock_, false);
        }
    }
}

} // namespace hibana
