#include "input/action.hpp"

#include <hibana/input/input.hpp>
#include <hibana/input/input_map.hpp>

#include <algorithm>
#include <numeric>

// The actions, and how events press them.

namespace hibana {

using detail::Action;

InputMap::InputMap(Input& input) : input_(input) {
    std::iota(padPlayers_.begin(), padPlayers_.end(), 0);
    input.beginning.connect(this, [this] {
        swallowsText_ = false;
        for (const auto& [name, action] : actions_) {
            action->settle();
        }
    });
    input.arriving.connect(this, [this](const Event& event, bool& taken) {
        noteDevice(event);
        const bool typedByCapturedKey = std::exchange(swallowsText_, false) && std::holds_alternative<TextEvent>(event);
        if (!taken && isCapturing() && capture(event)) {
            taken = swallowsText_ = true;
        }
        taken = taken || typedByCapturedKey;
    });
    input.delivered.connect(this, [this](const Event& event) { apply(event); });
}

InputMap::~InputMap() = default;

void InputMap::createAction(std::string_view name) {
    if (actions_.contains(name)) {
        return;
    }
    Action& action = *actions_.emplace(name, std::make_unique<Action>(input_.clock())).first->second;
    if (const auto loaded = unclaimed_.find(name); loaded != unclaimed_.end()) {
        action.choose(unclaimed_.extract(loaded).mapped());
    }
}

Action& InputMap::find(std::string_view name) const {
    const auto found = actions_.find(name);
    if (found == actions_.end()) {
        throw Error("there is no action \"", name, "\"; create it with createAction. Known actions: ",
                    commaList(actions_, [](const auto& each) { return each.first; }));
    }
    return *found->second;
}

ActionState InputMap::stateOf(std::string_view name, std::optional<int> player) const {
    return find(name).state(player, input_.gamepads(), padPlayers_);
}

void InputMap::assignGamepad(int pad, int player) {
    padPlayers_[Gamepads::checkedSlot(pad)] = static_cast<int>(Gamepads::checkedSlot(player));
}

void InputMap::fire(std::string_view name, int player) {
    setPressed(name, true, player);
    setPressed(name, false, player);
}

void InputMap::setPressed(std::string_view name, bool pressed, int player) {
    static_cast<void>(stateOf(name, player)); // A mistake throws here, and not in the next frame.
    input_.post(ActionEvent{std::string(name), pressed, player});
}

bool InputMap::isPress(const Event& event, std::string_view name) const {
    const Action& action = find(name);
    if (const std::optional<ControlEvent> press = ControlEvent::of(event)) {
        return press->isPress() && action.answers(*press, chordOf(*press), playerOf(*press));
    }
    const auto* fired = std::get_if<ActionEvent>(&event);
    return fired != nullptr && fired->down && fired->action == name;
}

Modifiers InputMap::chordOf(const ControlEvent& press) const {
    const Modifiers held = input_.keyboard().modifiers();
    const auto answersChord = [&](const auto& entry) { return entry.second->answers(press, held, playerOf(press)); };
    return held != Modifiers{} && std::ranges::any_of(actions_, answersChord) ? held : Modifiers{};
}

int InputMap::playerOf(const ControlEvent& event) const {
    return event.pad ? padPlayers_[Gamepads::checkedSlot(*event.pad)] : 0;
}

void InputMap::apply(const Event& event) {
    if (const auto* fired = std::get_if<ActionEvent>(&event)) {
        find(fired->action).setHeldByCode(fired->player, fired->down);
    } else if (const std::optional<ControlEvent> change = ControlEvent::of(event)) {
        const Modifiers chord = chordOf(*change);
        for (const auto& [name, action] : actions_) {
            if (change->isPress()) {
                action->press(*change, chord, playerOf(*change));
            } else if (change->down) {
                action->repeat(*change);
            } else {
                action->release(*change);
            }
        }
    } else if (losesFocus(event)) {
        for (const auto& [name, action] : actions_) {
            action->releaseDevices();
        }
    }
}

void InputMap::noteDevice(const Event& event) {
    InputDevice used = lastDevice_;
    if (const std::optional<ControlEvent> change = ControlEvent::of(event); change && change->isPress()) {
        used = change->plain.device();
    } else if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        // A mouse that the table shakes, or that a new window appears under, is not in use.
        const Mouse& mouse = input_.mouse();
        used = mouse.isOverWindow() && length(move->position - mouse.position()) > 2 ? InputDevice::Mouse : used;
    } else if (std::holds_alternative<MouseWheelEvent>(event)) {
        used = InputDevice::Mouse;
    }
    if (std::exchange(lastDevice_, used) != used) {
        deviceChanged.emit(used);
    }
}

} // namespace hibana
