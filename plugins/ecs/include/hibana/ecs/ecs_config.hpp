#pragma once

#include <hibana/ecs/world.hpp>

namespace hibana {

class Scene;

/// What `EcsPlugin` puts into each scene's world before the scene is constructed. Every world gets its own copy of
/// each function and resource.
class EcsConfig {
public:
    /// As `World::addSystem`, for each world.
    template <class Fn>
    EcsConfig& addSystem(ScheduleId schedule, Fn fn, SystemOptions options = {}) {
        return setUp([schedule, fn = std::move(fn), options = std::move(options)](World& world) {
            world.addSystem(schedule, fn, options);
        });
    }

    /// The same for a class system, which gets copies of `args`.
    template <std::derived_from<GameSystem> T, class... Args>
    EcsConfig& addSystem(Args... args) {
        return setUp([... args = std::move(args)](World& world) { world.addSystem<T>(args...); });
    }
    template <std::derived_from<GameSystem> T, class... Args>
    EcsConfig& addSystem(SystemOptions options, Args... args) {
        return setUp([options = std::move(options), ... args = std::move(args)](World& world) {
            world.addSystem<T>(options, args...);
        });
    }

    /// As `World::addResource`, for each world.
    template <class T>
    EcsConfig& addResource(T resource) {
        return setUp([resource = std::move(resource)](World& world) { world.addResource(resource); });
    }

    /// As `World::addState`, for each world.
    template <class Enum>
    EcsConfig& addState(Enum initial) {
        return setUp([initial](World& world) { world.addState(initial); });
    }

    /// Runs `step` on each new world, in order with the calls above.
    EcsConfig& setUp(Callback<void(World&)> step);

    /// A configuration that applies only to the worlds of scenes of exactly this type.
    template <std::derived_from<Scene> S>
    [[nodiscard]] EcsConfig& inScene() {
        return forSceneType(typeId<S>());
    }

    /// For `EcsPlugin`.
    void apply(World& world) const;

private:
    EcsConfig& forSceneType(TypeId type);

    std::vector<Callback<void(World&)>> steps_;
};

} // namespace hibana
