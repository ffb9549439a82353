#pragma once

#include <hibana/scene/hooks.hpp>

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace hibana {

/// Offers events to plugins in turn, and sends a release where its press went.
class InputRouter {
public:
    /// Returns whether the event goes on to the devices.
    [[nodiscard]] bool route(const Event& event, std::span<Updatable* const> plugins);

private:
    /// A key, a mouse button or an action.
    using Button = std::variant<Key, MouseButton, std::string>;

    struct TakenPress {
        Button button;
        /// Only compared, because it may be gone with its scene.
        const Updatable* taker;
    };

    bool routeButton(const Event& event, Button button, bool down, bool repeat, std::span<Updatable* const> plugins);

    std::vector<TakenPress> taken_;
};

} // namespace hibana
