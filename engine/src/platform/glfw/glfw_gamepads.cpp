#include "platform/glfw/glfw_gamepads.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace hibana {

static_assert(GLFW_GAMEPAD_BUTTON_LAST == static_cast<int>(GamepadButton::DpadLeft) &&
              GLFW_GAMEPAD_AXIS_LAST == static_cast<int>(GamepadAxis::RightTrigger));

void readGlfwGamepads(std::vector<GamepadReading>& readings) {
    readings.clear();
    for (int device = GLFW_JOYSTICK_1; device <= GLFW_JOYSTICK_LAST; ++device) {
        // Each of these calls may find that the pad has just gone, and free the text that an earlier one gave.
        GLFWgamepadstate state{};
        if (glfwGetGamepadState(device, &state) == GLFW_FALSE) {
            continue;
        }
        const char* model = glfwGetJoystickGUID(device);
        const char* name = glfwGetGamepadName(device);
        if (model != nullptr && name != nullptr) {
            GamepadReading& reading = readings.emplace_back(GamepadReading{device, model, name});
            std::ranges::copy(state.buttons, reading.buttons.begin());
            std::ranges::copy(state.axes, reading.axes.begin());
        }
    }
}

} // namespace hibana
