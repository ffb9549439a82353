#include <hibana/input/input.hpp>

namespace hibana {

Input::Input(const Time& time, Window& window)
    : clock_(time), keyboard_(clock_), mouse_(clock_), gamepads_(clock_, window) {}

Input::~Input() = default;

void Input::post(Event event) { posted_.push_back(std::move(event)); }

void Input::beginFrame(std::vector<Event>& events) {
    beginning.emit();
    events.clear();
    events.swap(posted_);
    events.insert(events.begin(), withheld_.begin(), withheld_.end());
}

bool Input::handle(const Event& event, FunctionRef<bool(const Event&)> route) {
    implied_.clear();
    const bool passed = pass(event, route);
    for (const GamepadButtonEvent& press : implied_) { // A button implies nothing more.
        pass(press, route);
    }
    return passed;
}

bool Input::pass(const Event& event, FunctionRef<bool(const Event&)> route) {
    keyboard_.observe(event);
    gamepads_.observe(event, implied_);
    const auto* move = std::get_if<GamepadAxisEvent>(&event);
    const auto* connection = std::get_if<GamepadConnectionEvent>(&event);
    std::erase_if(withheld_, [&](const GamepadAxisEvent& old) {
        return (move != nullptr && move->pad == old.pad && move->axis == old.axis) ||
               (connection != nullptr && connection->pad == old.pad) || losesFocus(event);
    });
    bool taken = false;
    arriving.emit(event, taken);
    if (!taken && route(event)) {
        deliver(event);
        return true;
    }
    if (move != nullptr) {
        deliver(GamepadAxisEvent{move->pad, move->axis, 0});
        if (move->value != 0) {
            withheld_.push_back(*move);
        }
    }
    return false;
}

void Input::deliver(const Event& event) {
    keyboard_.apply(event);
    mouse_.apply(event);
    gamepads_.apply(event);
    delivered.emit(event);
}

} // namespace hibana
