#include "render/pass_planner.hpp"

#include "render/shader_store.hpp"
#include "render/texture_store.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>
#include <utility>

namespace hibana {
namespace {

void forEachSource(const DrawBatch& batch, const FrameTables& tables, const TextureStore& textures, const auto& visit) {
    const DrawSettings& settings = tables.settings[batch.needs.settings];
    visit(batch.needs.texture);
    tables.forEachClip(settings.clip, [&](const Clip& clip) {
        if (clip.mask) {
            visit(clip.mask->texture);
        }
    });
    if (settings.material != nullptr) {
        for (const Uniform& uniform : settings.material->uniforms) {
            if (uniform.texture) {
                visit(textures.bindingOf(uniform.texture, TextureStore::Reach::Shown).texture);
            }
        }
    }
}

} // namespace

std::span<const PassCommands> PassPlanner::plan(std::span<DrawBatch> batches, const FrameTables& tables,
                                                const TextureStore& textures) {
    const auto passOf = [&tables](const DrawBatch& batch) { return tables.settings[batch.needs.settings].pass; };
    if (tables.passes.size() > 1) {
        std::ranges::sort(batches, {}, [&](const DrawBatch& batch) { return std::pair(passOf(batch), batch.first); });
    }
    waiting_.clear();
    for (std::uint32_t pass = 0; pass < tables.passes.size(); ++pass) {
        waiting_.emplace_back(PassCommands{tables.passes[pass], std::ranges::equal_range(batches, pass, {}, passOf)});
    }
    planned_.clear();
    for (std::size_t pass = 1; pass <= waiting_.size(); ++pass) {
        addAfterItsSources(pass % waiting_.size(), tables, textures);
    }
    return planned_;
}

void PassPlanner::addAfterItsSources(std::size_t pass, const FrameTables& tables, const TextureStore& textures) {
    const std::optional<PassCommands> commands = std::exchange(waiting_[pass], std::nullopt);
    if (!commands) {
        return;
    }
    for (const DrawBatch& batch : commands->batches) {
        forEachSource(batch, tables, textures, [&](GpuTexture source) {
            if (source == commands->pass.target) {
                throw Error("a render target is drawn into itself; draw it into a second target, and swap the two");
            }
            // The picture itself comes last, when no other pass is waiting.
            for (std::size_t other = 1; pass != 0 && other < waiting_.size(); ++other) {
                if (tables.passes[other].target == source) {
                    addAfterItsSources(other, tables, textures);
                }
            }
        });
    }
    planned_.push_back(*commands);
}

} // namespace hibana
