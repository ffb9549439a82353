#pragma once

#include <hibana/hibana.hpp>

namespace platformer {
using namespace hibana;

/// Makes the actions "Move", "Jump", "Talk" and "Pause". Menus use those of the UI.
void declareControls(InputMap& actions);

} // namespace platformer
