#pragma once

#include "render/command_runner.hpp"

#include <hibana/render/renderer.hpp>

namespace hibana {

/// Cuts sorted quads into draw calls.
class Batcher {
public:
    /// Without `merging`, each quad is a call of its own. The result stays good until the next call.
    [[nodiscard]] std::span<DrawBatch> cut(std::span<const detail::Quad> quads, const FrameTables& tables,
                                           bool merging);

    /// Adds those of the last cut to the list, in the order they were submitted.
    void describe(const FrameTables& tables, bool merging, std::vector<DrawCall>& calls) const;

private:
    /// `longestPlain` is the batch's longest stretch of ordinary sprites.
    void add(const DrawBatch& batch, const DrawBatch& longestPlain);

    std::vector<DrawBatch> batches_;
};

} // namespace hibana
