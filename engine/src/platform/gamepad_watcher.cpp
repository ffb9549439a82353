#include "platform/gamepad_watcher.hpp"

#include <algorithm>
#include <utility>

namespace hibana {

void GamepadWatcher::update(std::span<const GamepadReading> readings, bool focused, std::vector<Event>& events) {
    for (Slot& slot : slots_) {
        const auto isIt = [&slot](const GamepadReading& each) {
            return each.device == slot.device && each.model == slot.model;
        };
        if (slot.device && std::ranges::none_of(readings, isIt)) {
            slot.device.reset();
            slot.last = {};
            events.emplace_back(GamepadConnectionEvent{numberOf(slot), false});
        }
    }
    for (const GamepadReading& reading : readings) {
        if (Slot* slot = slotFor(reading, events)) {
            report(*slot, focused ? reading : GamepadReading{}, events);
        }
    }
}

GamepadWatcher::Slot* GamepadWatcher::slotFor(const GamepadReading& reading, std::vector<Event>& events) {
    Slot& best = *std::ranges::min_element(slots_, {}, [&reading](const Slot& slot) {
        return std::tuple(slot.device != reading.device, slot.device.has_value(), slot.model != reading.model);
    });
    if (!best.device) {
        best.device = reading.device;
        best.model = reading.model;
        events.emplace_back(GamepadConnectionEvent{numberOf(best), true, std::string(reading.name)});
    }
    return best.device == reading.device ? &best : nullptr;
}

void GamepadWatcher::report(Slot& slot, const GamepadReading& reading, std::vector<Event>& events) const {
    for (std::size_t i = 0; i < reading.buttons.size(); ++i) {
        if (const bool down = reading.buttons[i]; std::exchange(slot.last.buttons[i], down) != down) {
            events.emplace_back(GamepadButtonEvent{numberOf(slot), static_cast<GamepadButton>(i), down});
        }
    }
    for (std::size_t i = 0; i < reading.axes.size(); ++i) {
        if (const float raw = reading.axes[i]; std::exchange(slot.last.axes[i], raw) != raw) {
            const auto axis = static_cast<GamepadAxis>(i);
            events.emplace_back(
                GamepadAxisEvent{numberOf(slot), axis, axis >= GamepadAxis::LeftTrigger ? (raw + 1) / 2 : raw});
        }
    }
}

} // namespace hibana
