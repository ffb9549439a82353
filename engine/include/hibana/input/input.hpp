#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/input/keyboard.hpp>
#include <hibana/input/mouse.hpp>

#include <vector>

namespace hibana {

/// Holds events until the next frame, and feeds the devices with those that no plugin takes.
class Input : Pinned {
public:
    explicit Input(const Time& time) : clock_(time), keyboard_(clock_), mouse_(clock_) {}

    /// Queues an event for the next frame, as if the window had sent it.
    void post(Event event) { posted_.push_back(std::move(event)); }

    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
    [[nodiscard]] Mouse& mouse() { return mouse_; }
    [[nodiscard]] InputClock& clock() { return clock_; }

    /// For the host: replaces the contents of `events` with what was posted.
    void takePosted(std::vector<Event>& events);
    /// For the host: updates the devices, and emits `delivered`.
    void deliver(const Event& event);

    /// Each event that reached the devices, in order.
    Signal<const Event&> delivered;

private:
    InputClock clock_;
    Keyboard keyboard_;
    Mouse mouse_;
    std::vector<Event> posted_;
};

} // namespace hibana
