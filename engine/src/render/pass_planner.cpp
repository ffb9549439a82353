#include "render/pass_planner.hpp"

#include "render/shader_store.hpp"
#include "render/texture_store.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>
#include <tuple>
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
        waiting_.push_back({{tables.passes[pass], std::ranges::equal_range(batches, pass, {}, passOf)}, pass});
    }
    std::ranges::sort(waiting_, {}, [](const Waiting& pass) {
        return std::tuple(pass.number == 0, pass.commands.pass.key, pass.number);
    });
    planned_.clear();
    for (Waiting& pass : waiting_) {
        addAfterItsSources(pass, tables, textures);
    }
    return planned_;
}

void PassPlanner::addAfterItsSources(Waiting& pass, const FrameTables& tables, const TextureStore& textures) {
    if (std::exchange(pass.taken, true)) {
        return;
    }
    const auto addWriters = [&](std::span<Waiting> passes, GpuTexture target) {
        bool any = false;
        for (Waiting& other : passes) {
            if (other.commands.pass.target == target && other.number != 0) {
                addAfterItsSources(other, tables, textures);
                any = true;
            }
        }
        return any;
    };
    for (const DrawBatch& batch : pass.commands.batches) {
        forEachSource(batch, tables, textures, [&](GpuTexture source) {
            if (source == pass.commands.pass.target) {
                throw Error("a render target is drawn into itself; draw it into a second target, and that one back");
            }
            if (pass.number != 0 && !addWriters({waiting_.data(), &pass}, source)) {
                addWriters(waiting_, source);
            }
        });
    }
    planned_.push_back(pass.commands);
}

} // namespace hibana
