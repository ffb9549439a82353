#pragma once

#include <hibana/input/binding.hpp>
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
    /// A control or an action, with its pad or player.
    using Button = std::pair<std::variant<Control, std::string>, int>;

    struct TakenPress {
        Button button;
        /// Only compared, because it may be gone with its scene.
        const Updatable* taker;
    };

    bool routeButton(const Event& event, Button button, bool down, bool repeat, std::span<Updatable* const> plugins);

    std::vector<TakenPress> taken_;
};

} // namespace hibana
