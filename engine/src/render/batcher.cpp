#include "render/batcher.hpp"

#include <algorithm>
#include <numeric>

namespace hibana {

using detail::DrawList;
using detail::Paint;
using detail::PaintKind;
using detail::Quad;

namespace {

std::uint32_t endOfRun(const DrawList& list, std::uint32_t run) {
    return run + 1 < list.runs.size() ? list.runs[run + 1].first : static_cast<std::uint32_t>(list.count);
}

/// Whether these runs of one band, one after the other, are in order already.
bool inOrder(const DrawList& list, std::span<const std::uint32_t> runs) {
    std::uint64_t reached = 0;
    for (const std::uint32_t run : runs) {
        if (!list.runs[run].ascending || list.orders[list.runs[run].first] < reached) {
            return false;
        }
        reached = list.orders[endOfRun(list, run) - 1];
    }
    return true;
}

bool submittedInOrder(const DrawList& list) {
    const auto outOfOrder = [](const detail::QuadRun& a, const detail::QuadRun& b) {
        return std::pair(a.band.major, a.band.minor) >= std::pair(b.band.major, b.band.minor);
    };
    return std::ranges::adjacent_find(list.runs, outOfOrder) == list.runs.end() &&
           std::ranges::all_of(list.runs, &detail::QuadRun::ascending);
}

} // namespace

void Batcher::prepare(const DrawList& list) {
    if (submittedInOrder(list)) {
        quads_ = std::span(list.quads).first(list.count);
    } else {
        sort(list);
        quads_ = std::span(sorted_).first(list.count);
    }
    cut(list.paints);
}

void Batcher::sort(const DrawList& list) {
    runOrder_.resize(list.runs.size());
    std::iota(runOrder_.begin(), runOrder_.end(), 0);
    sorter_.sort(runOrder_, [&list](std::uint32_t run) { return list.runs[run].band.minor; });
    sorter_.sort(runOrder_, [&list](std::uint32_t run) { return list.runs[run].band.major; });

    sorted_.resize(list.quads.size());
    Quad* out = sorted_.data();
    for (auto first = runOrder_.begin(); first != runOrder_.end();) {
        const auto last = std::find_if(first + 1, runOrder_.end(), [&](std::uint32_t run) {
            return list.runs[run].band != list.runs[*first].band;
        });
        out = copyBand(list, {first, last}, out);
        first = last;
    }
}

Quad* Batcher::copyBand(const DrawList& list, std::span<const std::uint32_t> runs, Quad* out) {
    const auto eachQuad = [&](const auto& visit) {
        for (const std::uint32_t run : runs) {
            for (std::uint32_t quad = list.runs[run].first, end = endOfRun(list, run); quad < end; ++quad) {
                visit(quad);
            }
        }
    };
    const auto copy = [&](std::uint32_t quad) { *out++ = list.quads[quad]; };
    if (inOrder(list, runs)) {
        eachQuad(copy);
        return out;
    }
    quadOrder_.resize(list.quads.size());
    std::size_t count = 0;
    eachQuad([&](std::uint32_t quad) { quadOrder_[count++] = quad; });
    const std::span band(quadOrder_.data(), count);
    sorter_.sort(band, [&list](std::uint32_t quad) { return list.orders[quad]; });
    std::ranges::for_each(band, copy);
    return out;
}

void Batcher::cut(std::span<const Paint> paints) {
    batches_.clear();
    if (quads_.empty()) {
        return;
    }
    const auto likeTheFirst = [&](const Paint& paint) {
        return paint.kind == PaintKind::Image && paint.texture == paints[0].texture;
    };
    if (std::ranges::all_of(paints, likeTheFirst)) {
        batches_.push_back(
            {.first = 0, .count = static_cast<std::uint32_t>(quads_.size()), .texture = paints[0].texture});
        return;
    }
    DrawBatch batch;
    DrawBatch plain;
    DrawBatch longestPlain;
    for (const Quad& quad : quads_) {
        const Paint& paint = paints[quad.paint];
        if (paint.kind == PaintKind::Image && paint.texture != batch.texture) {
            if (batch.texture) {
                add(batch, longestPlain);
                plain = longestPlain = batch = {.first = batch.end()};
            }
            batch.texture = paint.texture;
        }
        ++batch.count;
        if (paint.kind == PaintKind::Box) {
            batch.hasBoxes = true;
            plain = {.first = batch.end()};
        } else if (++plain.count > longestPlain.count) {
            longestPlain.first = plain.first;
            longestPlain.count = plain.count;
        }
    }
    add(batch, longestPlain);
}

void Batcher::add(const DrawBatch& batch, const DrawBatch& longestPlain) {
    // A crowd of sprites under a HUD is worth calls of its own, so that it gets the cheaper shader.
    constexpr std::uint32_t crowd = 4096;
    if (longestPlain.count < crowd) {
        batches_.push_back(batch);
        return;
    }
    for (const DrawBatch& part :
         {DrawBatch{batch.first, longestPlain.first - batch.first, batch.texture, true},
          DrawBatch{longestPlain.first, longestPlain.count, batch.texture, false},
          DrawBatch{longestPlain.end(), batch.end() - longestPlain.end(), batch.texture, true}}) {
        if (part.count > 0) {
            batches_.push_back(part);
        }
    }
}

} // namespace hibana
