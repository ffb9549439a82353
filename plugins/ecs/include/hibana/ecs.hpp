#pragma once

// Entities, components and systems. Install them with use<EcsPlugin>(), or use a World on its own.

#include <hibana/ecs/commands.hpp>
#include <hibana/ecs/ecs_plugin.hpp>
#include <hibana/ecs/motion.hpp>
#include <hibana/ecs/parameters.hpp>
#include <hibana/ecs/renderers.hpp>
#include <hibana/ecs/state.hpp>
#include <hibana/ecs/text_renderer.hpp>
#include <hibana/ecs/transform_system.hpp>
#include <hibana/ecs/world.hpp>
