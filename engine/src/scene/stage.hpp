#pragma once

#include "scene/node_painter.hpp"
#include "scene/node_tree.hpp"
#include "scene/plugin_set.hpp"

#include <hibana/scene/camera.hpp>
#include <hibana/scene/scenes.hpp>

namespace hibana {

/// A scene object and all that lives and ends with it: scope, plugins, camera and nodes.
class Stage : Pinned {
public:
    Stage(Services& app, TypeId sceneType);

    /// For the `Scene` constructor. Throws if no stage is waiting for its scene.
    [[nodiscard]] static Stage& takeUnderConstruction();

    /// Starts the scoped services, then constructs the scene object. Call `close` even if it throws.
    void build(const detail::SceneRecipe& recipe);
    void start();
    /// The scene's `onDestroy`, then its nodes, the scene object and the scoped plugins.
    void close(Teardown& teardown);

    void fixedUpdate();
    void update();
    void lateUpdate();
    void render(RenderQueue& queue);

    /// Null before `build` and after `close`.
    [[nodiscard]] Scene* scene() const { return scene_.get(); }
    [[nodiscard]] NodeTree& nodes() { return nodes_; }
    [[nodiscard]] const PluginSet& plugins() const { return plugins_; }
    [[nodiscard]] const LifetimeWatch& lifetime() const { return lifetime_.watch(); }

private:
    SceneInfo info_;
    Camera camera_;
    std::unique_ptr<Services> scope_;
    PluginSet plugins_;
    NodeTree nodes_;
    NodePainter painter_;
    Lifetime lifetime_;
    std::unique_ptr<Scene> scene_;
    bool started_ = false;
};

} // namespace hibana
