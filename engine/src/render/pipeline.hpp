#pragma once

#include "render/batcher.hpp"
#include "render/pass_planner.hpp"
#include "render/quad_sorter.hpp"

#include <hibana/core/function_ref.hpp>
#include <hibana/render/renderer.hpp>

namespace hibana {

/// Where a pipeline's picture goes.
struct Destination {
    /// If it is empty, the queue is filled and nothing is drawn.
    RenderTarget target{};
    RectI viewport{};
    std::optional<Color> clear{};
    /// The viewport in the coordinates of screen layers, and the pixels to one of their units.
    Vec2 size{};
    float pixelRatio = 1;

    /// All of a target, one pixel to the unit.
    [[nodiscard]] static Destination allOf(const RenderTarget& target, std::optional<Color> clear) {
        return {target, {{}, target.size()}, clear, target.size()};
    }
};

/// A queue, and the steps from it to the GPU.
class Pipeline : Pinned {
public:
    explicit Pipeline(GpuResources& gpu) : gpu_(gpu), queue_(gpu) {}

    /// Opens the queue, calls `fill`, and draws. Adds to the counts in `stats`.
    void draw(const Destination& destination, FunctionRef<void(RenderQueue&)> fill, RenderStats& stats);

    [[nodiscard]] RenderQueue& queue() { return queue_; }
    /// Whether it is between the start and end of `draw`, and whether it is past `fill`.
    [[nodiscard]] bool isBusy() const { return !queue_.tables_->passes.empty(); }
    [[nodiscard]] bool isRunning() const { return isBusy() && !queue_.open_; }
    void setMerging(bool merging) { merging_ = merging; }

private:
    void run(const Destination& destination, RenderStats& stats);

    GpuResources& gpu_;
    RenderQueue queue_;
    QuadSorter sorter_;
    Batcher batcher_;
    PassPlanner planner_;
    bool merging_ = true;
};

} // namespace hibana
