#include "controls.hpp"

namespace platformer {

void declareControls(InputMap& actions) {
    using enum GamepadButton;

    actions.createAction("Move");
    actions.bind("Move", {.left = Key::Left, .right = Key::Right, .up = Key::Up, .down = Key::Down});
    actions.bind("Move", {.left = Key::A, .right = Key::D, .up = Key::W, .down = Key::S});
    actions.bind("Move", {.left = DpadLeft, .right = DpadRight, .up = DpadUp, .down = DpadDown});
    actions.bind("Move", GamepadStick::Left);

    actions.createAction("Jump");
    actions.bind("Jump", Key::Space);
    actions.bind("Jump", Key::Z);
    actions.bind("Jump", South);

    actions.createAction("Talk");
    actions.bind("Talk", Key::Up);
    actions.bind("Talk", Key::W);
    actions.bind("Talk", Key::Enter);
    actions.bind("Talk", DpadUp);
    actions.bind("Talk", LeftStickUp);
    actions.bind("Talk", West);

    actions.createAction("Pause");
    actions.bind("Pause", Key::Escape);
    actions.bind("Pause", Start);
}

} // namespace platformer
