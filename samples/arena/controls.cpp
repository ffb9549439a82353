#include "controls.hpp"

namespace arena {

void declareActions(InputMap& actions) {
    actions.createAction("Move");
    actions.bind("Move", {.left = Key::A, .right = Key::D, .up = Key::W, .down = Key::S});
    actions.bind("Move", {.left = Key::Left, .right = Key::Right, .up = Key::Up, .down = Key::Down});
    actions.bind("Move", {.left = GamepadButton::DpadLeft,
                          .right = GamepadButton::DpadRight,
                          .up = GamepadButton::DpadUp,
                          .down = GamepadButton::DpadDown});
    actions.bind("Move", GamepadStick::Left);

    actions.createAction("Dash");
    actions.bind("Dash", Key::Space);
    actions.bind("Dash", GamepadButton::South);

    actions.createAction("Pause");
    actions.bind("Pause", Key::Escape);
    actions.bind("Pause", GamepadButton::Start);
}

std::optional<Binding> bindingOf(const InputMap& actions, const Command& command, InputDevice device) {
    for (const Binding& binding : actions.bindings(command.action)) {
        const bool onDevice = (binding.device() == InputDevice::Gamepad) == (device == InputDevice::Gamepad);
        if (onDevice && binding.direction == command.direction) {
            return binding;
        }
    }
    return std::nullopt;
}

std::string bindingText(const InputMap& actions, const Command& command, InputDevice device) {
    const std::optional<Binding> binding = bindingOf(actions, command, device);
    return binding ? actions.describe(*binding) : "None";
}

void assignControl(InputMap& actions, const Command& command, const Binding& control) {
    const Binding freed = bindingOf(actions, command, control.device()).value_or(Binding());
    for (const Command& other : commands) {
        const Binding taken = control.towards(other.direction);
        if (bindingOf(actions, other, control.device()) == taken) {
            actions.rebind(other.action, taken, freed);
        }
    }
    actions.rebind(command.action, freed, control.towards(command.direction));
}

} // namespace arena
