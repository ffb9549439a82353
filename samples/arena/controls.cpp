#include "controls.hpp"

namespace arena {

void declareActions(InputMap& actions) {
    using Four = DirectionBindings;
    actions.createAction("Move", Four::wasd(), Four::arrows(), Four::dpad(), GamepadStick::Left);
    actions.createAction("Dash", Key::Space, GamepadButton::South);
    actions.createAction("Pause", Key::Escape, GamepadButton::Start);
}

std::string bindingText(const InputMap& actions, const ActionPart& command, InputDevice device) {
    const std::optional<Binding> binding = actions.bindingOf(command, device);
    return binding ? actions.describe(*binding) : "None";
}

} // namespace arena
