#pragma once

// The whole engine. Each plugin has a header of its own, such as <hibana/ecs.hpp> and <hibana/ui.hpp>.

#include <hibana/app/app_builder.hpp>
#include <hibana/assets/asset_loader.hpp>
#include <hibana/assets/assets.hpp>
#include <hibana/assets/file_watcher.hpp>
#include <hibana/collision/slide.hpp>
#include <hibana/collision/spatial_hash.hpp>
#include <hibana/core/outside.hpp>
#include <hibana/core/random.hpp>
#include <hibana/core/run_loop.hpp>
#include <hibana/core/stepper.hpp>
#include <hibana/input/input.hpp>
#include <hibana/input/input_map.hpp>
#include <hibana/motion/coroutines.hpp>
#include <hibana/motion/tweens.hpp>
#include <hibana/render/mesh.hpp>
#include <hibana/render/renderer.hpp>
#include <hibana/scene/animated_sprite.hpp>
#include <hibana/scene/camera.hpp>
#include <hibana/scene/containers.hpp>
#include <hibana/scene/fade.hpp>
#include <hibana/scene/hooks.hpp>
#include <hibana/scene/node_tweens.hpp>
#include <hibana/scene/painter.hpp>
#include <hibana/scene/particle_emitter.hpp>
#include <hibana/scene/shape_nodes.hpp>
#include <hibana/scene/sprite.hpp>
#include <hibana/scene/text.hpp>
#include <hibana/scene/tile_map.hpp>
#include <hibana/storage/storage.hpp>
#include <hibana/text/console.hpp>
#include <hibana/text/typesetter.hpp>
