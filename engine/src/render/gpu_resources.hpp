#pragma once

#include "render/command_runner.hpp"
#include "render/shader_store.hpp"
#include "render/texture_store.hpp"

#include <map>

namespace hibana {

/// What all of a renderer's queues draw with.
struct GpuResources {
    std::unique_ptr<CommandRunner> runner;
    TextureStore textures{*runner};
    ShaderStore shaders{*runner};
    std::map<TypeId, std::shared_ptr<const CommandFunction>> commandRunners{};
};

} // namespace hibana
