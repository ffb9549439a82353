#pragma once

#include "scene/stage.hpp"

#include <deque>

namespace hibana {

/// `Scenes`, with the side that only the host sees.
class SceneStack final : public Scenes {
public:
    SceneStack(Services& app, const Log& log, bool pixelArt) : app_(app), log_(log), pixelArt_(pixelArt) {}

    [[nodiscard]] Scene* top() const override { return stages_.empty() ? nullptr : stages_.back()->scene(); }
    [[nodiscard]] std::size_t size() const override { return stages_.size(); }

    [[nodiscard]] Scene& at(std::size_t index) const override;
    [[nodiscard]] Scene& background() const override { return background_->nodes().scene(); }
    [[nodiscard]] Scene& foreground() const override { return foreground_->nodes().scene(); }

    /// Builds the background and foreground, once the app's built-in services are there.
    void open();
    /// Calls a phase on the background, the top scene and the foreground.
    void runPhase(void (Stage::*phase)());

    [[nodiscard]] Stage* topStage() const { return stages_.empty() ? nullptr : stages_.back().get(); }
    [[nodiscard]] bool hasRequests() const { return !requests_.empty(); }
    void resetTo(detail::SceneRecipe recipe) { requests_.push_back({Change::Reset, std::move(recipe)}); }

    /// Carries out the queued changes, and those that they ask for in turn. Returns whether there were any.
    bool applyRequests();
    /// The background, the visible scenes from the bottom, the app-wide plugins, and the foreground.
    void render(RenderQueue& queue, const PluginSet& appPlugins);
    /// Calls it on every scene, covered or not.
    void tellAll(void (Stage::*call)());
    /// Ends the motion whose owners have gone, and then frees destroyed nodes.
    void sweepNodes();
    /// Ends every scene on the stack, top first, with no signal, and empties the other two.
    void close(Teardown& teardown);
    /// After that, ends those two.
    void closeBackdrops(Teardown& teardown);

private:
    void request(Request request) override;
    void apply(const Request& request);
    void enter(const detail::SceneRecipe& recipe);
    void leave();
    void closeStage(Stage& stage, Teardown& teardown);
    /// A coroutine's locals may use its owner to the last, so call this before any node is freed.
    void dropEndedMotion();
    void resumeTop() const;
    void forEachStage(const auto& visit);
    void popWithoutResuming(std::size_t count);

    Services& app_;
    const Log& log_;
    bool pixelArt_;
    std::unique_ptr<Stage> background_;
    std::unique_ptr<Stage> foreground_;
    std::vector<std::unique_ptr<Stage>> stages_;
    std::deque<Request> requests_;
};

} // namespace hibana
