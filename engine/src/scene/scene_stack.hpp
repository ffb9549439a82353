#pragma once

#include "scene/stage.hpp"

#include <deque>

namespace hibana {

/// `Scenes`, with the side that only the host sees.
class SceneStack final : public Scenes {
public:
    SceneStack(Services& app, const Log& log) : app_(app), log_(log) {}
    virtual ~SceneStack() = default;

    [[nodiscard]] Scene* top() const override { return stages_.empty() ? nullptr : stages_.back()->scene(); }
    [[nodiscard]] std::size_t size() const override { return stages_.size(); }

    [[nodiscard]] Scene& at(std::size_t index) const override;

    [[nodiscard]] Stage* topStage() const { return stages_.empty() ? nullptr : stages_.back().get(); }
    [[nodiscard]] bool hasRequests() const { return !requests_.empty(); }
    void resetTo(detail::SceneRecipe recipe) { requests_.push_back({Change::Reset, std::move(recipe)}); }

    /// Carries out the queued changes, and those that they ask for in turn. Returns whether there were any.
    bool applyRequests();
    /// The visible scenes, from the bottom.
    void render(RenderQueue& queue);
    void sweepNodes();
    /// Ends every scene, top first, with no signal.
    void close(Teardown& teardown);

private:
    void request(Request request) override;
    void apply(const Request& request);
    void enter(const detail::SceneRecipe& recipe);
    void leave();
    void resumeTop() const;
    void popWithoutResuming(std::size_t count);

    Services& app_;
    const Log& log_;
    std::vector<std::unique_ptr<Stage>> stages_;
    std::deque<Request> requests_;
};

} // namespace hibana
