#include "render/batcher.hpp"

#include <algorithm>

namespace hibana {
namespace {

/// A crowd of sprites under a HUD is worth calls of its own, so that it gets the cheaper shader.
constexpr std::uint32_t crowd = 4096;

bool isPlain(const PaintNeeds& needs) { return (needs.flags & ~paintFlag::regionSet) == 0; }

bool canShare(const PaintNeeds& a, const PaintNeeds& b, const FrameTables& tables) {
    return (a.texture == b.texture || a.texture == GpuTexture::Absent || b.texture == GpuTexture::Absent) &&
           (a.settings == b.settings || tables.settings[a.settings] == tables.settings[b.settings]);
}

void merge(PaintNeeds& into, const PaintNeeds& more) {
    into.texture = std::min(into.texture, more.texture);
    into.flags |= more.flags;
}

/// It looks back from where a crowd would end, so it skips most quads of a frame that has none.
bool hasCrowd(std::span<const detail::Quad> quads, const FrameTables& tables) {
    while (quads.size() >= crowd) {
        std::size_t end = crowd;
        while (end > 0 && isPlain(tables.needs[quads[end - 1].paint])) {
            --end;
        }
        if (end == 0) {
            return true;
        }
        quads = quads.subspan(end);
    }
    return false;
}

BatchEnd whatParts(const PaintNeeds& a, const PaintNeeds& b, const FrameTables& tables) {
    const DrawSettings& before = tables.settings[a.settings];
    const DrawSettings& after = tables.settings[b.settings];
    for (const auto& [differs, cause] : {std::pair(before.pass != after.pass, BatchEnd::Target),
                                         {before.command != after.command, BatchEnd::Command},
                                         {before.material != after.material, BatchEnd::Material},
                                         {before.multiplies != after.multiplies, BatchEnd::Multiply},
                                         {before.clip != after.clip, BatchEnd::Clip},
                                         {!canShare(a, b, tables), BatchEnd::Texture}}) {
        if (differs) {
            return cause;
        }
    }
    return BatchEnd::Crowd;
}

} // namespace

void Batcher::describe(const FrameTables& tables, bool merging, std::vector<DrawCall>& calls) const {
    if (!calls.empty() && !batches_.empty()) {
        calls.back().end = BatchEnd::Target;
    }
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        DrawCall& call = calls.emplace_back(DrawCall{static_cast<int>(batches_[i].count)});
        if (i + 1 < batches_.size()) {
            call.end = merging ? whatParts(batches_[i].needs, batches_[i + 1].needs, tables) : BatchEnd::BatchingOff;
        }
    }
}

std::span<DrawBatch> Batcher::cut(std::span<const detail::Quad> quads, const FrameTables& tables, bool merging) {
    batches_.clear();
    if (quads.empty()) {
        return {};
    }
    DrawBatch batch{.needs = tables.needs[quads[0].paint]};
    // Most frames are settled by their few paints, with no look at their many quads.
    DrawBatch all{0, static_cast<std::uint32_t>(quads.size()), batch.needs};
    const auto joinsAll = [&](const PaintNeeds& needs) {
        const bool fits = canShare(all.needs, needs, tables);
        merge(all.needs, needs);
        return fits;
    };
    if (merging && std::ranges::all_of(tables.needs, joinsAll) && (isPlain(all.needs) || !hasCrowd(quads, tables))) {
        batches_.push_back(all);
        return batches_;
    }

    DrawBatch plain;
    DrawBatch longestPlain;
    for (const detail::Quad& quad : quads) {
        const PaintNeeds& needs = tables.needs[quad.paint];
        if (batch.count > 0 && (!merging || !canShare(batch.needs, needs, tables))) {
            add(batch, longestPlain);
            batch = {.first = batch.end(), .needs = needs};
            plain = longestPlain = {.first = batch.first};
        }
        merge(batch.needs, needs);
        ++batch.count;
        if (!isPlain(needs)) {
            plain = {.first = batch.end()};
            continue;
        }
        plain.needs.flags |= needs.flags;
        if (++plain.count > longestPlain.count) {
            longestPlain.first = plain.first;
            longestPlain.count = plain.count;
            longestPlain.needs.flags = plain.needs.flags;
        }
    }
    add(batch, longestPlain);
    return batches_;
}

void Batcher::add(const DrawBatch& batch, const DrawBatch& longestPlain) {
    if (longestPlain.count < crowd) {
        batches_.push_back(batch);
        return;
    }
    const PaintNeeds cheaper{batch.needs.settings, batch.needs.texture, longestPlain.needs.flags};
    for (const DrawBatch& part : {DrawBatch{batch.first, longestPlain.first - batch.first, batch.needs},
                                  DrawBatch{longestPlain.first, longestPlain.count, cheaper},
                                  DrawBatch{longestPlain.end(), batch.end() - longestPlain.end(), batch.needs}}) {
        if (part.count > 0) {
            batches_.push_back(part);
        }
    }
}

} // namespace hibana
