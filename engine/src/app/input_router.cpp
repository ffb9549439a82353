#include "app/input_router.hpp"

#include "input/control_event.hpp"

#include <algorithm>

namespace hibana {
namespace {

/// The first plugin that takes the event, or null.
const Updatable* offer(const Event& event, std::span<Updatable* const> plugins) {
    const auto taker = std::ranges::find_if(plugins, [&event](Updatable* plugin) { return plugin->onInput(event); });
    return taker != plugins.end() ? *taker : nullptr;
}

/// Shows the event to the plugins up to and including `last`, or to all if that is not among them.
void show(const Event& event, std::span<Updatable* const> plugins, const Updatable* last) {
    for (Updatable* plugin : plugins) {
        plugin->onInput(event);
        if (plugin == last) {
            return;
        }
    }
}

} // namespace

bool InputRouter::route(const Event& event, std::span<Updatable* const> plugins) {
    if (const std::optional<ControlEvent> change = ControlEvent::of(event)) {
        return routeButton(event, {change->control(), change->pad.value_or(0)}, change->down, change->repeat, plugins);
    }
    if (const auto* action = std::get_if<ActionEvent>(&event)) {
        return routeButton(event, {action->action, action->player}, action->down, false, plugins);
    }
    if (std::holds_alternative<FocusEvent>(event) || std::holds_alternative<ResizeEvent>(event) ||
        std::holds_alternative<MouseLeaveEvent>(event) || std::holds_alternative<KeyLayoutEvent>(event) ||
        std::holds_alternative<GamepadConnectionEvent>(event)) {
        show(event, plugins, nullptr);
        return true;
    }
    return offer(event, plugins) == nullptr || std::holds_alternative<MouseMoveEvent>(event);
}

bool InputRouter::routeButton(const Event& event, Button button, bool down, bool repeat,
                              std::span<Updatable* const> plugins) {
    const auto press = std::ranges::find(taken_, button, &TakenPress::button);
    const Updatable* taker = press != taken_.end() ? press->taker : nullptr;
    if (taker != nullptr && !repeat) {
        taken_.erase(press);
    }
    if (!down || repeat) {
        show(event, plugins, taker);
        // The devices ignore the release of a button that they do not hold, and must never miss one that they do.
        return !down || taker == nullptr;
    }
    taker = offer(event, plugins);
    if (taker != nullptr) {
        taken_.push_back({std::move(button), taker});
    }
    return taker == nullptr;
}

} // namespace hibana
