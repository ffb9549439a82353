#pragma once

#include <hibana/ecs.hpp>
#include <hibana/ecs_ui/ecs_ui_plugin.hpp>
#include <hibana/ecs_ui/ui_system.hpp>
#include <hibana/ecs_ui/widgets.hpp>
