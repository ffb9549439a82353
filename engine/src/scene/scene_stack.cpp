#include "scene/scene_stack.hpp"

namespace hibana {
namespace {

/// Scenes that keep asking for changes as they start get this many in one frame, and go on in the next.
constexpr std::size_t mostChainedChanges = 16;

} // namespace

void SceneStack::open() {
    for (std::unique_ptr<Stage>* stage : {&background_, &foreground_}) {
        *stage = std::make_unique<Stage>(app_.createChild(), typeId<Scene>(), pixelArt_);
        (*stage)->build(detail::sceneRecipe<Scene>());
    }
}

void SceneStack::runPhase(void (Stage::*phase)()) {
    for (Stage* stage : {background_.get(), topStage(), foreground_.get()}) {
        if (stage != nullptr) {
            (stage->*phase)();
        }
    }
}

Scene& SceneStack::at(std::size_t index) const {
    if (index >= size()) {
        throw Error("there is no scene ", index, " in a stack of ", size());
    }
    return stages_[index]->nodes().scene();
}

void SceneStack::request(Request request) {
    if (request.count < 0) {
        throw Error("pop needs a count of zero or more, but it is ", request.count);
    }
    const bool repeated = std::ranges::any_of(requests_, [&request](const Request& queued) {
        return queued.change == request.change && queued.recipe.type == request.recipe.type &&
               queued.count == request.count;
    });
    if (!repeated) {
        requests_.push_back(std::move(request));
    }
}

bool SceneStack::applyRequests() {
    const bool any = hasRequests();
    for (std::size_t left = requests_.size() + mostChainedChanges; left > 0 && hasRequests(); --left) {
        const Request next = std::move(requests_.front());
        requests_.pop_front();
        apply(next);
    }
    return any;
}

void SceneStack::apply(const Request& request) {
    switch (request.change) {
    case Change::Reset:
        popWithoutResuming(stages_.empty() ? 0 : stages_.size() - 1);
        [[fallthrough]];
    case Change::Load:
        willChange.emit(SceneTransition::Load);
        leave();
        enter(request.recipe);
        didChange.emit(SceneTransition::Load);
        break;
    case Change::Push:
        willChange.emit(SceneTransition::Push);
        if (Stage* covered = topStage()) {
            covered->pause();
        }
        try {
            enter(request.recipe);
        } catch (...) {
            resumeTop();
            throw;
        }
        didChange.emit(SceneTransition::Push);
        break;
    case Change::Pop:
        if (const std::size_t count = std::min(static_cast<std::size_t>(request.count), size()); count > 0) {
            popWithoutResuming(count);
            resumeTop();
            didChange.emit(SceneTransition::Pop);
        }
        break;
    }
}

void SceneStack::resumeTop() const {
    if (Scene* uncovered = top()) {
        uncovered->onResume();
    }
}

void SceneStack::popWithoutResuming(std::size_t count) {
    for (; count > 0; --count) {
        willChange.emit(SceneTransition::Pop);
        leave();
    }
}

void SceneStack::enter(const detail::SceneRecipe& recipe) {
    auto owned = std::make_unique<Stage>(app_.createScope(), recipe.type, pixelArt_);
    Stage& stage = *owned;
    Teardown teardown(log_);
    const bool started = teardown.attempt([&] {
        stage.build(recipe);
        stages_.push_back(std::move(owned));
        stage.start();
    });
    if (!started) {
        closeStage(stage, teardown);
        if (topStage() == &stage) {
            stages_.pop_back();
        }
        teardown.rethrowFirst();
    }
}

void SceneStack::leave() {
    if (stages_.empty()) {
        return;
    }
    Teardown teardown(log_);
    closeStage(*stages_.back(), teardown);
    const std::unique_ptr<Stage> closed = std::move(stages_.back());
    stages_.pop_back();
    teardown.rethrowFirst();
}

void SceneStack::render(RenderQueue& queue, const PluginSet& appPlugins) {
    background_->render(queue);
    std::size_t lowest = stages_.empty() ? 0 : stages_.size() - 1;
    while (lowest > 0 && stages_[lowest]->scene()->isOverlay()) {
        --lowest;
    }
    for (std::size_t i = lowest; i < stages_.size(); ++i) {
        stages_[i]->render(queue);
    }
    queue.beginScene({});
    appPlugins.render(queue);
    foreground_->render(queue);
}

void SceneStack::forEachStage(const auto& visit) {
    visit(*background_);
    for (const std::unique_ptr<Stage>& stage : stages_) {
        visit(*stage);
    }
    visit(*foreground_);
}

void SceneStack::tellAll(void (Stage::*call)()) {
    forEachStage([call](Stage& stage) { (stage.*call)(); });
}

void SceneStack::closeStage(Stage& stage, Teardown& teardown) {
    stage.close(teardown, [this] { dropEndedMotion(); });
}

void SceneStack::dropEndedMotion() {
    for (bool again = true; std::exchange(again, false);) { // What a destructor does may end more.
        forEachStage([&again](Stage& stage) { again = stage.motion().dropEnded() || again; });
    }
}

void SceneStack::sweepNodes() {
    dropEndedMotion();
    forEachStage([](Stage& stage) { stage.nodes().sweep(); });
}

void SceneStack::close(Teardown& teardown) {
    while (!stages_.empty()) {
        teardown.attempt([this] { leave(); });
    }
    requests_.clear();
    // Their nodes go while the services still exist. The scenes stay, for plugins that clean up after themselves.
    forEachStage([](Stage& stage) { stage.motion().endAll(); });
    forEachStage([&teardown](Stage& stage) { teardown.attempt([&stage] { stage.nodes().root().destroyChildren(); }); });
    sweepNodes();
}

void SceneStack::closeBackdrops(Teardown& teardown) {
    forEachStage([&](Stage& stage) { closeStage(stage, teardown); });
}

} // namespace hibana
