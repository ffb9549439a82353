#include "render/pipeline.hpp"

#include "render/gpu_resources.hpp"

namespace hibana {

void Pipeline::draw(const Destination& destination, FunctionRef<void(RenderQueue&)> fill, RenderStats& stats) {
    try {
        queue_.open(destination.size, destination.pixelRatio, destination.viewport.size);
        queue_.beginScene({});
        fill(queue_);
        run(destination, stats);
    } catch (...) {
        queue_.reset();
        throw;
    }
    queue_.reset();
}

void Pipeline::run(const Destination& destination, RenderStats& stats) {
    const detail::DrawList& list = queue_.close();
    if (!destination.target) {
        return;
    }
    FrameTables& tables = *queue_.tables_;
    tables.passes[0] = {gpu_.textures.bindingOf(destination.target, TextureStore::Reach::Shown).texture,
                        destination.viewport, destination.clear};
    const std::span quads = sorter_.sort(list);
    const std::span batches = batcher_.cut(quads, tables, merging_);
    batcher_.describe(tables, merging_, stats.calls);
    gpu_.runner->run({quads, tables, planner_.plan(batches, tables, gpu_.textures), gpu_.textures});
    stats.drawCalls += static_cast<int>(batches.size());
    stats.quads += static_cast<int>(quads.size());
}

} // namespace hibana
