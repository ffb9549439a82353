#include "render/quad_sorter.hpp"

#include <algorithm>

namespace hibana {

using detail::DrawList;
using detail::Quad;

namespace {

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
    sortRuns(list);
    orderQuads(list);
    sorted_.resize(list.quads.size());
    std::ranges::transform(std::span(quadOrder_).first(list.count), sorted_.begin(),
                           [quads = list.quads.data()](std::uint32_t quad) { return quads[quad]; });
    return std::span(sorted_).first(list.count);
}

void QuadSorter::sortRuns(const DrawList& list) {
    runs_.resize(list.runs.size());
    auto end = static_cast<std::uint32_t>(list.count);
    for (std::size_t i = runs_.size(); i-- > 0;) {
        runs_[i] = {list.runs[i].band, list.runs[i].first, end};
        end = list.runs[i].first;
    }
    runSorter_.sort(runs_, [](const Run& run) { return run.band.minor; });
    runSorter_.sort(runs_, [](const Run& run) { return run.band.major; });
}

void QuadSorter::orderQuads(const DrawList& list) {
    quadOrder_.resize(list.quads.size());
    std::uint32_t* out = quadOrder_.data();
    for (auto run = runs_.begin(); run != runs_.end();) {
        std::uint32_t* const first = out;
        for (const detail::Band band = run->band; run != runs_.end() && run->band == band; ++run) {
            for (std::uint32_t quad = run->first, end = run->end; quad != end; ++quad) {
                *out++ = quad;
            }
        }
        quadSorter_.sort({first, out}, [&list](std::uint32_t quad) { return list.orders[quad]; });
    }
}

} // namespace hibana
