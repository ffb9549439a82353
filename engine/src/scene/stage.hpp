#pragma once

#include "scene/node_painter.hpp"
#include "scene/node_tree.hpp"
#include "scene/plugin_set.hpp"
#include "scene/sketch.hpp"
#include "scene/stage_motion.hpp"

#include <hibana/scene/camera.hpp>
#include <hibana/scene/painter.hpp>
#include <hibana/scene/scene.hpp>
#include <hibana/scene/scenes.hpp>

namespace hibana {

using detail::Stage;

/// A scene object and all that lives and ends with it: scope, plugins, camera, nodes, motion and painted marks.
class detail::Stage : Pinned {
public:
    Stage(std::unique_ptr<Services> scope, TypeId sceneType, bool pixelArt);

    /// For the `Scene` constructor. Throws if no stage is waiting for its scene.
    [[nodiscard]] static Stage& takeUnderConstruction();

    /// Starts the scoped services, then constructs the scene object. Call `close` even if it throws.
    void build(const detail::SceneRecipe& recipe);
    void start();
    /// The scene's `onDestroy`, then its coroutines, its nodes, the scene object and the scoped plugins.
    void close(Teardown& teardown, FunctionRef<void()> beforeFreeing);

    /// Another scene is about to cover it.
    void pause();

    /// Keeps showing what its last update painted, until its next.
    void keepPainted() { sketch_.freeze(); }
    void assetsReloaded();

    void beginFixedStep() { sketch_.beginFixedStep(); }
    void fixedUpdate();
    void update();
    void beginLateUpdate() { sketch_.beginLateUpdate(); }
    void lateUpdate();
    void render(RenderQueue& queue);
    /// After each frame's drawing, whether it was visible or not.
    void endDrawing() { sketch_.endFrame(); }

    /// Null before `build` and after `close`.
    [[nodiscard]] Scene* scene() const { return scene_.get(); }
    [[nodiscard]] NodeTree& nodes() { return nodes_; }
    [[nodiscard]] StageMotion& motion() { return motion_; }
    [[nodiscard]] const PluginSet& plugins() const { return plugins_; }
    [[nodiscard]] const LifetimeWatch& lifetime() const { return lifetime_.watch(); }

private:
    SceneInfo info_;
    const Time& time_;
    /// The game time for which it has been running.
    double age_ = 0;
    Camera camera_;
    Sketch sketch_;
    Painter painter_{sketch_};
    /// Before the scope, whose services may use it to the last.
    StageMotion motion_;
    std::unique_ptr<Services> scope_;
    PluginSet plugins_;
    NodeTree nodes_;
    NodePainter nodePainter_;
    Lifetime lifetime_;
    std::unique_ptr<Scene> scene_;
    bool started_ = false;
};

} // namespace hibana
