#pragma once

#include "render/command_runner.hpp"

namespace hibana {

/// Cuts sorted quads into draw calls.
class Batcher {
public:
    /// Without `merging`, each quad is a call of its own. The result stays good until the next call.
    [[nodiscard]] std::span<DrawBatch> cut(std::span<const detail::Quad> quads, const FrameTables& tables,
                                           bool merging);

private:
    /// `longestPlain` is the batch's longest stretch of ordinary sprites.
    void add(const DrawBatch& batch, const DrawBatch& longestPlain);

    std::vector<DrawBatch> batches_;
};

} // namespace hibana
