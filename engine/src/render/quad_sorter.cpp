#include "render/quad_sorter.hpp"

#include <algorithm>
#include <numeric>

namespace hibana {

using detail::DrawList;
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

std::span<const Quad> QuadSorter::sort(const DrawList& list) {
    if (submittedInOrder(list)) {
        return std::span(list.quads).first(list.count);
    }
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
    return std::span(sorted_).first(list.count);
}

Quad* QuadSorter::copyBand(const DrawList& list, std::span<const std::uint32_t> runs, Quad* out) {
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

} // namespace hibana
