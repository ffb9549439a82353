#pragma once

#include "platform/gamepad_watcher.hpp"

namespace hibana {

/// Replaces the contents of `readings` with the joysticks that have a mapping. Their names last until the next poll.
void readGlfwGamepads(std::vector<GamepadReading>& readings);

} // namespace hibana
