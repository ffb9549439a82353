#pragma once

#include <hibana/core/service_registry.hpp>
#include <hibana/ecs/ecs_config.hpp>
#include <hibana/scene/hooks.hpp>
#include <hibana/scene/scenes.hpp>

namespace hibana {

/// The ECS plugin. It gives each scene a `World` as a scoped service, and runs the top scene's.
class EcsPlugin : public Initializable, public Updatable, public Disposable {
public:
    /// What a callback of `use` gets.
    using Config = EcsConfig;

    /// Registers the `World` of each scene.
    static void install(ServiceRegistry& registry);

    /// For the container.
    explicit EcsPlugin(Scenes& scenes) : scenes_(scenes) {}

    /// The top scene's world. Throws while there is no scene. In a constructor, inject `World&` instead.
    [[nodiscard]] World& world() const;

    void onStart() override;
    void onFixedUpdate() override;
    void onUpdate() override;
    void onLateUpdate() override;
    void onFrameEnd() override;
    void onDispose() override;

private:
    [[nodiscard]] World* topWorld() const;
    void runOnTop(void (World::*phase)()) const;

    Scenes& scenes_;
    Connection sceneChanges_;
};

} // namespace hibana
