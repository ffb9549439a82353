#include <hibana/ecs/ecs_plugin.hpp>
#include <hibana/ecs/motion.hpp>
#include <hibana/ecs/renderers.hpp>
#include <hibana/ecs/text_renderer.hpp>

namespace hibana {

namespace detail {

/// A world as a scoped service: set up with its scene, drawn while that is visible, and taken apart with it.
class SceneWorld final : public World, public Initializable, public Renderable, public Disposable {
public:
    SceneWorld(Services& services, const EcsConfig& config) : World(services), config_(config) {}

    using World::finishFrame;
    using World::runFixedStep;
    using World::runPostUpdate;
    using World::runStartup;
    using World::runUpdate;
    using World::tidy;

    void onStart() override {
        addSystem<MotionSystem>();
        addSystem<RenderSystem>();
        addSystem<TextRenderSystem>();
        config_.apply(*this);
    }
    void onRender(RenderQueue& /*queue*/) override {
        runRender(&services().get<Scenes>().top()->services() != &services());
    }
    void onDispose() override { dismantle(); }

private:
    const EcsConfig& config_;
};

} // namespace detail

using detail::SceneWorld;

void EcsPlugin::install(ServiceRegistry& registry) { registry.useScoped<World, SceneWorld>(); }

World& EcsPlugin::world() const {
    World* top = topWorld();
    if (top == nullptr) {
        throw Error("there is no World before the first scene has started or after the last has gone");
    }
    return *top;
}

World* EcsPlugin::topWorld() const {
    const Scene* top = scenes_.top();
    return top != nullptr ? &top->services().get<World>() : nullptr;
}

void EcsPlugin::runOnTop(void (World::*phase)()) const {
    if (World* top = topWorld()) {
        (top->*phase)();
    }
}

void EcsPlugin::onStart() {
    sceneChanges_ = scenes_.didChange.connect([this](SceneTransition) { runOnTop(&SceneWorld::runStartup); });
}

void EcsPlugin::onFixedUpdate() { runOnTop(&SceneWorld::runFixedStep); }

void EcsPlugin::onUpdate() { runOnTop(&SceneWorld::runUpdate); }

void EcsPlugin::onLateUpdate() { runOnTop(&SceneWorld::runPostUpdate); }

void EcsPlugin::onFrameEnd() {
    for (std::size_t covered = 0; covered + 1 < scenes_.size(); ++covered) {
        scenes_.at(covered).services().get<SceneWorld>().tidy();
    }
    runOnTop(&SceneWorld::finishFrame);
}

void EcsPlugin::onDispose() { sceneChanges_.disconnect(); }

} // namespace hibana
