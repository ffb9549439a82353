#include "scene/stage.hpp"

#include <hibana/platform/window.hpp>
#include <hibana/text/typesetter.hpp>

namespace hibana {
namespace {

thread_local Stage* underConstruction = nullptr;

} // namespace

Stage::Stage(std::unique_ptr<Services> scope, TypeId sceneType, bool pixelArt)
    : info_{sceneType}, time_(scope->get<Time>()), camera_(scope->get<Window>(), pixelArt),
      sketch_(time_, scope->get<Typesetter>()), motion_(*scope), scope_(std::move(scope)), nodes_(*scope_) {
    scope_->provide(painter_);
    scope_->provide(info_);
    scope_->provide(camera_);
}

Stage& Stage::takeUnderConstruction() {
    Stage* stage = std::exchange(underConstruction, nullptr);
    if (stage == nullptr) {
        throw Error("a scene was constructed directly; use run<S>(), start<S>() or scenes().load<S>()");
    }
    return *stage;
}

void Stage::build(const detail::SceneRecipe& recipe) {
    plugins_.start(*scope_);
    const ScopedValue constructing(underConstruction, this);
    scene_ = recipe.build(*scope_);
}

void Stage::start() {
    scene_->onStart();
    started_ = true;
}

void Stage::close(Teardown& teardown, FunctionRef<void()> beforeFreeing) {
    if (std::exchange(started_, false)) {
        teardown.attempt([this] { scene_->onDestroy(); });
    }
    lifetime_.end();
    motion_.endAll();
    teardown.attempt([this] { nodes_.destroy(nodes_.root()); });
    motion_.endAll(); // A node's `onDestroy` may have started more.
    beforeFreeing();
    nodes_.releaseChildren(nodes_.root());
    nodes_.sweep();
    scene_.reset();
    plugins_.dispose(teardown);
    motion_.endAll();
}

void Stage::pause() {
    scene_->onPause();
    keepPainted();
}

void Stage::assetsReloaded() {
    NodeTree::forEachDescendant(nodes_.root(), [](Node& node) {
        if (node.lifetime().alive()) {
            node.onAssetsReloaded();
        }
        return true;
    });
}

void Stage::fixedUpdate() {
    nodes_.update(detail::UpdatePhase::Fixed);
    scene_->onFixedUpdate();
}

void Stage::update() {
    sketch_.thaw();
    age_ += static_cast<double>(time_.delta());
    nodes_.update(detail::UpdatePhase::Main);
    scene_->onUpdate();
    motion_.advance();
}

void Stage::lateUpdate() {
    nodes_.update(detail::UpdatePhase::Late);
    scene_->onLateUpdate();
    motion_.beginNew();
    camera_.advance(time_.delta());
    sketch_.endLateUpdate();
}

void Stage::render(RenderQueue& queue) {
    nodes_.startNew();
    queue.beginScene(camera_.sceneView(age_));
    // Entities draw under nodes of the same depth, so this order most often leaves the queue nothing to sort.
    plugins_.render(queue);
    nodePainter_.paint(nodes_.root(), queue);
    sketch_.draw(queue);
}

} // namespace hibana
