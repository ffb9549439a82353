#pragma once

#include <hibana/core/function_ref.hpp>
#include <hibana/core/signal.hpp>
#include <hibana/input/gamepads.hpp>
#include <hibana/input/keyboard.hpp>
#include <hibana/input/mouse.hpp>

#include <vector>

namespace hibana {

/// Holds events until the next frame, and feeds the devices with those that no plugin takes.
class Input : Pinned {
public:
    /// For the host.
    Input(const Time& time, Window& window);
    ~Input();

    /// Queues an event for the next frame, as if the window had sent it.
    void post(Event event);

    /// The devices, which are services too, and the clock of their edges.
    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
    [[nodiscard]] Mouse& mouse() { return mouse_; }
    [[nodiscard]] Gamepads& gamepads() { return gamepads_; }
    [[nodiscard]] InputClock& clock() { return clock_; }

    /// For the host: emits `beginning`, and replaces the contents of `events` with what was posted.
    void beginFrame(std::vector<Event>& events);
    /// For the host: handles an event and those it implies. `route` offers one to the plugins, and returns whether it
    /// goes on to the devices. So does this.
    bool handle(const Event& event, FunctionRef<bool(const Event&)> route);

    /// A frame's input is about to be handled.
    Signal<> beginning;
    /// Each event, ahead of the plugins. Setting the flag keeps it from them and from the devices.
    Signal<const Event&, bool&> arriving;
    /// Each event that reached the devices, in order.
    Signal<const Event&> delivered;

private:
    bool pass(const Event& event, FunctionRef<bool(const Event&)> route);
    void deliver(const Event& event);

    InputClock clock_;
    Keyboard keyboard_;
    Mouse mouse_;
    Gamepads gamepads_;
    std::vector<Event> posted_;
    std::vector<GamepadButtonEvent> implied_;
    /// Axes that are off centre, and whose last move was taken. They are offered again in each frame.
    std::vector<GamepadAxisEvent> withheld_;
};

} // namespace hibana
