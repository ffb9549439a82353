#include "controls.hpp"

namespace platformer {

void declareControls(InputMap& actions) {
    using enum GamepadButton;
    using Four = DirectionBindings;

    actions.createAction("Move", Four::arrows(), Four::wasd(), Four::dpad(), GamepadStick::Left);
    actions.createAction("Jump", Key::Space, Key::Z, South);
    actions.createAction("Talk", Key::Up, Key::W, Key::Enter, DpadUp, LeftStickUp, West);
    actions.createAction("Pause", Key::Escape, Start);
}

} // namespace platformer
