#pragma once

// Widgets as nodes. Install them with use<UIManager>().

#include <hibana/ui/button.hpp>
#include <hibana/ui/checkbox.hpp>
#include <hibana/ui/dropdown.hpp>
#include <hibana/ui/groups.hpp>
#include <hibana/ui/label.hpp>
#include <hibana/ui/modal.hpp>
#include <hibana/ui/radio_group.hpp>
#include <hibana/ui/scroll_view.hpp>
#include <hibana/ui/slider.hpp>
#include <hibana/ui/tab_bar.hpp>
#include <hibana/ui/text_input.hpp>
#include <hibana/ui/ui_manager.hpp>
