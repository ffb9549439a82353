#pragma once

#include "support/support.hpp"

namespace test {

/// An app with actions, which shows what its scene's `onUpdate` sees.
struct Watch {
    struct Looker : Scene {
        explicit Looker(Watch* owner) : watch(*owner) {}
        void onUpdate() override { watch.seen = watch.look(); }
        Watch& watch;
    };

    Watch() { app.start<Looker>(this); }

    /// "+" for a press, "-" for a release and "=" while it is held.
    static std::string edges(ButtonState state) {
        return concat(state.pressed() ? "+" : "", state.released() ? "-" : "", state.held() ? "=" : "");
    }
    void watchAction(const std::string& name) {
        actions.createAction(name);
        look = [this, name] { return edges(actions[name]); };
    }
    /// Sends the events in one frame, and returns what `look` gave in it.
    std::string frame(std::initializer_list<Event> events = {}) {
        for (const Event& event : events) {
            app.inject(event);
        }
        app.step();
        return seen;
    }
    /// Sends one in each frame.
    std::string frames(std::initializer_list<Event> events) {
        Journal journal;
        for (const Event& event : events) {
            journal.note(concat("[", frame({event}), "]"));
        }
        return journal.take();
    }

    std::function<std::string()> look = [] { return ""; };
    std::string seen;
    App app = blindApp().use<InputMap>().build();
    InputMap& actions = app.get<InputMap>();
    Keyboard& keyboard = app.get<Keyboard>();
    Gamepads& pads = app.get<Gamepads>();
};

inline Event down(Key key) { return KeyEvent{key, true}; }
inline Event up(Key key) { return KeyEvent{key, false}; }

} // namespace test
