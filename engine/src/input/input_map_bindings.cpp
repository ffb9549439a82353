#include "input/action.hpp"
#include "input/bindings_json.hpp"
#include "input/control_names.hpp"

#include <hibana/input/input.hpp>
#include <hibana/input/input_map.hpp>

#include <algorithm>

// How the game and the player choose the bindings.

namespace hibana {
namespace {

bool pressedAlike(const Binding& a, const Binding& b) { return a.control == b.control && a.modifiers == b.modifiers; }

/// The direction and the player stay.
void replaceControl(Binding& binding, const Binding& replacement) {
    binding.control = replacement.control;
    binding.modifiers = replacement.modifiers;
}

} // namespace

void InputMap::bind(std::string_view name, Binding binding) {
    detail::Action& action = find(name);
    action.addDefault(binding);
    const auto* key = std::get_if<Key>(&binding.control);
    if (key != nullptr && binding.modifiers == Modifiers{} && input_.keyboard()[*key].held()) {
        action.assumeHeld(binding);
    }
}

void InputMap::bind(std::string_view name, Binding negative, Binding positive) {
    bind(name, negative.towards(Direction::Left));
    bind(name, positive.towards(Direction::Right));
}

void InputMap::bind(std::string_view name, GamepadAxis axis) {
    if (const std::optional<GamepadButton> low = lowButtonOf(axis)) {
        bind(name, *low, highButtonOf(axis));
    } else {
        bind(name, highButtonOf(axis));
    }
}

void InputMap::bind(std::string_view name, const DirectionBindings& bindings) {
    bind(name, bindings.left, bindings.right);
    bind(name, bindings.up.towards(Direction::Up));
    bind(name, bindings.down.towards(Direction::Down));
}

void InputMap::bind(std::string_view name, GamepadStick stick) {
    for (const Direction direction : directions) {
        bind(name, Binding(buttonOf(stick, direction)).towards(direction));
    }
}

void InputMap::unbind(std::string_view name, const Binding& binding) { find(name).removeDefault(binding); }

std::span<const Binding> InputMap::bindings(std::string_view name) const { return find(name).bindings(); }

void InputMap::setBindings(std::string_view name, const std::vector<Binding>& bindings) { find(name).choose(bindings); }

void InputMap::rebind(std::string_view name, const Binding& old, const Binding& replacement) {
    std::vector<Binding> changed = find(name).bindings();
    auto found = std::ranges::find(changed, old);
    if (found == changed.end() && !old.player && old.direction == Binding().direction) {
        found = std::ranges::find_if(changed, [&old](const Binding& each) { return pressedAlike(each, old); });
    }
    replaceControl(found != changed.end() ? *found : changed.emplace_back(old), replacement);
    setBindings(name, changed);
}

std::optional<Binding> InputMap::bindingOf(const ActionPart& part, InputDevice device) const {
    for (const Binding& binding : bindings(part.action)) {
        if ((binding.device() == InputDevice::Gamepad) == (device == InputDevice::Gamepad) &&
            binding.direction == part.direction) {
            return binding;
        }
    }
    return std::nullopt;
}

void InputMap::assign(const ActionPart& part, const Binding& control, std::span<const ActionPart> rivals) {
    const std::optional<Binding> freed = bindingOf(part, control.device());
    for (const ActionPart& rival : rivals) {
        std::vector<Binding> theirs = find(rival.action).bindings();
        const auto taken = std::ranges::find_if(theirs, [&](const Binding& each) {
            return pressedAlike(each, control) && each.direction == rival.direction &&
                   (!control.player || each.player == control.player);
        });
        if (taken == theirs.end() || (rival.action == part.action && rival.direction == part.direction)) {
            continue;
        }
        if (freed) {
            replaceControl(*taken, *freed);
        } else {
            theirs.erase(taken);
        }
        setBindings(rival.action, theirs);
    }
    rebind(part.action, freed.value_or(control.towards(part.direction)), control);
}

void InputMap::resetBindings(std::string_view name) { find(name).resetToDefaults(); }

void InputMap::resetBindings() {
    unclaimed_.clear();
    for (const auto& [name, action] : actions_) {
        action->resetToDefaults();
    }
}

std::string InputMap::describe(const Binding& binding) const {
    const auto shown = [&binding](Modifiers modifier, const char* text) {
        return holdsAny(binding.modifiers, modifier) ? text : "";
    };
    const auto* key = std::get_if<Key>(&binding.control);
    return concat(shown(Modifiers::Control, "Ctrl+"), shown(Modifiers::Alt, "Alt+"), shown(Modifiers::Shift, "Shift+"),
                  shown(Modifiers::Super, "Super+"),
                  key != nullptr ? input_.keyboard().nameOf(*key)
                                 : std::visit([](auto control) { return shownName(control); }, binding.control));
}

bool InputMap::capture(const Event& event) {
    std::optional<ControlEvent> change = ControlEvent::of(event);
    if (const auto* fired = std::get_if<ActionEvent>(&event); fired != nullptr && fired->down) {
        // An action that code presses stands for its first binding.
        const std::span<const Binding> own = bindings(fired->action);
        change = ControlEvent{own.empty() ? Key::Escape : own[0], true};
    }
    if (!change) {
        return false;
    }
    const auto* key = std::get_if<Key>(&change->control());
    if (!change->down) {
        if (key != nullptr && capture_.modifier == *key) {
            finishCapture(*key);
        }
        return false;
    }
    if (change->repeat || change->control() == Control{Key::Unknown}) {
        return true;
    }
    if (key != nullptr && modifierOf(*key) != Modifiers{}) {
        capture_.modifier = *key;
        return true;
    }
    Binding chosen;
    chosen.control = change->control();
    chosen.modifiers = change->plain.modifiers | (change->pad ? Modifiers{} : input_.keyboard().modifiers());
    finishCapture(chosen == Key::Escape ? std::nullopt : std::optional(chosen));
    return true;
}

void InputMap::finishCapture(std::optional<Binding> result) { std::exchange(capture_, {}).done(result); }

std::string InputMap::toJson() const {
    SavedBindings saved{unclaimed_, input_.gamepads().deadZones()};
    for (const auto& [name, action] : actions_) {
        saved.actions[name] = action->bindings();
    }
    return writeBindingsJson(saved);
}

void InputMap::fromJson(std::string_view json) {
    SavedBindings saved;
    try {
        if (json.size() > largestJson) {
            throw Error("they are over the limit of ", largestJson >> 20U, " MiB");
        }
        saved = readBindingsJson(json, input_.gamepads().deadZones());
        input_.gamepads().setDeadZones(saved.deadZones);
    } catch (const Error& cause) {
        throw Error("cannot load the bindings: ", cause.what());
    }
    for (auto& [name, bindings] : saved.actions) {
        if (actions_.contains(name)) {
            setBindings(name, bindings);
        } else {
            unclaimed_[name] = std::move(bindings);
        }
    }
}

} // namespace hibana
