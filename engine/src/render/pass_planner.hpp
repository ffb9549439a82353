#pragma once

#include "render/command_runner.hpp"

namespace hibana {

/// Orders a frame's passes so that each target is drawn before it is shown.
class PassPlanner {
public:
    /// Reorders `batches`, which the result points into. Throws if a pass shows its own target. Of two targets that
    /// show each other, one shows the other as it was in the last frame.
    [[nodiscard]] std::span<const PassCommands> plan(std::span<DrawBatch> batches, const FrameTables& tables,
                                                     const TextureStore& textures);

private:
    void addAfterItsSources(std::size_t pass, const FrameTables& tables, const TextureStore& textures);

    /// By pass, until it is planned.
    std::vector<std::optional<PassCommands>> waiting_;
    std::vector<PassCommands> planned_;
};

} // namespace hibana
