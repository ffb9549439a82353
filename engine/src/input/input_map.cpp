#include <hibana/core/error.hpp>
#include <hibana/input/input.hpp>
#include <hibana/input/input_map.hpp>

#include <algorithm>

namespace hibana {

InputMap::InputMap(Input& input) : input_(input) {
    input.delivered.connect(this, [this](const Event& event) { apply(event); });
}

void InputMap::createAction(std::string_view name) {
    if (std::ranges::find(actions_, name, &Action::name) == actions_.end()) {
        actions_.emplace_back().name = name;
    }
}

void InputMap::bind(std::string_view name, Key key) {
    Action& action = actions_[indexOf(name)];
    if (std::ranges::find(action.keys, key) == action.keys.end()) {
        action.keys.push_back(key);
    }
    if (input_.keyboard()[key].held()) {
        action.tracker.assumeHeld();
    }
}

ButtonState InputMap::operator[](std::string_view name) const {
    return actions_[indexOf(name)].tracker.state(input_.clock());
}

void InputMap::fire(std::string_view name) {
    setPressed(name, true);
    setPressed(name, false);
}

void InputMap::setPressed(std::string_view name, bool pressed) {
    input_.post(ActionEvent{actions_[indexOf(name)].name, pressed});
}

bool InputMap::isPress(const Event& event, std::string_view name) const {
    const Action& action = actions_[indexOf(name)];
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        return key->down && !key->repeat && std::ranges::count(action.keys, key->key) > 0;
    }
    const auto* fired = std::get_if<ActionEvent>(&event);
    return fired != nullptr && fired->down && fired->action == name;
}

std::size_t InputMap::indexOf(std::string_view name) const {
    const auto action = std::ranges::find(actions_, name, &Action::name);
    if (action == actions_.end()) {
        std::string known;
        for (const Action& each : actions_) {
            known += concat(known.empty() ? "" : ", ", each.name);
        }
        throw Error("there is no action \"", name,
                    "\"; create it with createAction. Known actions: ", known.empty() ? "none" : known);
    }
    return static_cast<std::size_t>(action - actions_.begin());
}

void InputMap::apply(const Event& event) {
    if (const auto* fired = std::get_if<ActionEvent>(&event)) {
        actions_[indexOf(fired->action)].heldByCode = fired->down;
    }
    for (Action& action : actions_) {
        bool held = action.heldByCode;
        for (const Key key : action.keys) {
            held = held || input_.keyboard()[key].held();
        }
        action.tracker.setHeld(input_.clock(), held);
    }
}

} // namespace hibana
