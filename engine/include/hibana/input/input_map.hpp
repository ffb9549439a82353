#pragma once

#include <hibana/core/lifetime.hpp>
#include <hibana/input/button_state.hpp>
#include <hibana/platform/event.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace hibana {

class Input;

/// Named actions, pressed by keys or by code. Using a name that was never created throws, listing the known ones.
class InputMap {
public:
    explicit InputMap(Input& input);

    /// Creating an action twice is harmless.
    void createAction(std::string_view name);
    /// The action is held while any of its keys is.
    void bind(std::string_view name, Key key);

    [[nodiscard]] ButtonState operator[](std::string_view name) const;

    /// Presses and releases the action in the next frame. Plugins see it first, as they would a key.
    void fire(std::string_view name);
    /// Holds or releases the action from the next frame on.
    void setPressed(std::string_view name, bool pressed);

    /// For a plugin's `onInput`: whether the event presses this action. Auto-repeat does not count.
    [[nodiscard]] bool isPress(const Event& event, std::string_view name) const;

    [[nodiscard]] const LifetimeWatch& lifetime() const { return lifetime_.watch(); }

private:
    struct Action {
        std::string name;
        std::vector<Key> keys;
        bool heldByCode = false;
        ButtonTracker tracker;
    };

    [[nodiscard]] std::size_t indexOf(std::string_view name) const;
    void apply(const Event& event);

    Input& input_;
    std::vector<Action> actions_;
    Lifetime lifetime_;
};

} // namespace hibana
