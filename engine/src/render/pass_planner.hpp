#pragma once

#include "render/command_runner.hpp"

namespace hibana {

/// Orders a frame's passes. Targets go in drawing order and the picture last, but a target that is shown before
/// anything has drawn into it is drawn first.
class PassPlanner {
public:
    /// Reorders `batches`, which the result points into. Throws if a pass shows its own target.
    [[nodiscard]] std::span<const PassCommands> plan(std::span<DrawBatch> batches, const FrameTables& tables,
                                                     const TextureStore& textures);

private:
    struct Waiting {
        PassCommands commands{};
        std::uint32_t number = 0;
        bool taken = false;
    };

    void addAfterItsSources(Waiting& pass, const FrameTables& tables, const TextureStore& textures);

    std::vector<Waiting> waiting_;
    std::vector<PassCommands> planned_;
};

} // namespace hibana
