#pragma once

// Widgets as nodes. Install them with use<UIManager>().

#include <hibana/ui/button.hpp>
#include <hibana/ui/ui_manager.hpp>
