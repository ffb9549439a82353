#include "input/action.hpp"

#include <hibana/input/input_map.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

template <class T>
bool has(const std::vector<T>& list, const T& entry) {
    return std::ranges::find(list, entry) != list.end();
}

void addOnce(std::vector<Binding>& list, const Binding& binding) {
    if (!has(list, binding)) {
        list.push_back(binding);
    }
}

} // namespace

void Action::check(std::span<const Binding> bindings) {
    if (bindings.size() > InputMap::mostBindings) {
        throw Error("an action cannot have more than ", InputMap::mostBindings, " bindings");
    }
    for (const Binding& binding : bindings) {
        static_cast<void>(Gamepads::checkedSlot(binding.player.value_or(0)));
        if (binding.control == Control{Key::Unknown}) {
            throw Error("Key::Unknown cannot be bound, because it stands for many keys");
        }
    }
}

void Action::choose(const std::vector<Binding>& bindings) {
    check(bindings);
    std::vector<Binding> distinct;
    for (const Binding& binding : bindings) {
        addOnce(distinct, binding);
    }
    chosen_ = std::move(distinct);
}

void Action::addDefault(Binding binding) {
    std::vector<Binding> extended = defaults_;
    addOnce(extended, binding);
    check(extended);
    defaults_ = std::move(extended);
}

void Action::settle() {
    if (std::erase_if(holds_, [this](const Hold& hold) { return !has(bindings(), hold.binding); }) > 0) {
        updateTrackers();
    }
}

bool Action::answers(const Binding& binding, const ControlEvent& press, Modifiers chord, int player) {
    return binding.control == press.control() && binding.modifiers == chord &&
           (!press.pad || binding.player.value_or(player) == player);
}

bool Action::answers(const ControlEvent& press, Modifiers chord, int player) const {
    return std::ranges::any_of(bindings(), [&](const Binding& each) { return answers(each, press, chord, player); });
}

void Action::press(const ControlEvent& event, Modifiers chord, int player) {
    for (const Binding& binding : bindings()) {
        const Hold hold{binding, event.pad, binding.player.value_or(player)};
        if (answers(binding, event, chord, player) && !has(holds_, hold)) {
            holds_.push_back(hold);
            updateTrackers();
        }
    }
}

void Action::assumeHeld(const Binding& binding) {
    if (const Hold hold{binding, {}, binding.player.value_or(0)}; has(bindings(), binding) && !has(holds_, hold)) {
        holds_.push_back(hold);
        byPlayer_[Gamepads::checkedSlot(hold.player)].assumeHeld(clock_);
        byAnyone_.assumeHeld(clock_);
    }
}

void Action::repeat(const ControlEvent& event) {
    for (const Hold& hold : holds_) {
        if (hold.binding.control == event.control()) {
            byPlayer_[Gamepads::checkedSlot(hold.player)].repeat(clock_);
            byAnyone_.repeat(clock_);
        }
    }
}

void Action::release(const ControlEvent& event) {
    const auto ends = [&event](const Hold& hold) {
        return hold.binding.control == event.control() && hold.pad == event.pad;
    };
    if (std::erase_if(holds_, ends) > 0) {
        updateTrackers();
    }
}

void Action::releaseDevices() {
    holds_.clear();
    updateTrackers();
}

void Action::setHeldByCode(int player, bool held) {
    heldByCode_[Gamepads::checkedSlot(player)] = held;
    updateTrackers();
}

void Action::updateTrackers() {
    std::bitset<mostGamepads> held = heldByCode_;
    for (const Hold& hold : holds_) {
        held[Gamepads::checkedSlot(hold.player)] = true;
    }
    for (std::size_t player = 0; player < held.size(); ++player) {
        byPlayer_[player].setHeld(clock_, held[player]);
    }
    byAnyone_.setHeld(clock_, held.any());
}

ActionState Action::state(std::optional<int> player, const Gamepads& pads, std::span<const int> padPlayers) const {
    std::array<float, directions.size()> strongest{};
    const auto push = [&](int by, Direction direction, float strength) {
        float& most = strongest[static_cast<std::size_t>(direction)];
        most = player.value_or(by) == by ? std::max(most, strength) : most;
    };
    for (const Hold& hold : holds_) {
        push(hold.player, hold.binding.direction, hold.pad && hold.binding.modifiers == Modifiers{} ? 0 : 1);
    }
    for (int slot = 0; const int owner : padPlayers) {
        push(slot, Direction::Right, heldByCode_[Gamepads::checkedSlot(slot)] ? 1 : 0);
        const Gamepad& pad = pads[slot++];
        for (const Binding& binding : pad.isConnected() ? std::span(bindings()) : std::span<const Binding>()) {
            const auto* button = std::get_if<GamepadButton>(&binding.control);
            if (button != nullptr && binding.modifiers == Modifiers{} && binding.player.value_or(owner) == owner) {
                push(owner, binding.direction, pad.strength(*button));
            }
        }
    }
    const auto [left, right, up, down] = strongest;
    const ButtonTracker& tracker = player ? byPlayer_[Gamepads::checkedSlot(*player)] : byAnyone_;
    return {tracker.state(clock_), {right - left, down - up}};
}

} // namespace hibana::detail
