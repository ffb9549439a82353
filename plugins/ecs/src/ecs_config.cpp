#include <hibana/ecs/ecs_config.hpp>
#include <hibana/scene/scene.hpp>

namespace hibana {

EcsConfig& EcsConfig::setUp(Callback<void(World&)> step) {
    steps_.push_back(std::move(step));
    return *this;
}

EcsConfig& EcsConfig::forSceneType(TypeId type) {
    const auto part = std::make_shared<EcsConfig>();
    setUp([type, part](World& world) {
        if (world.services().get<SceneInfo>().type == type) {
            part->apply(world);
        }
    });
    return *part;
}

void EcsConfig::apply(World& world) const {
    for (const Callback<void(World&)>& step : steps_) {
        step(world);
    }
}

} // namespace hibana
