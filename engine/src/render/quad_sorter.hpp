#pragma once

#include "render/radix_sort.hpp"

#include <hibana/render/detail/draw_list.hpp>

namespace hibana {

/// Puts a frame's quads in paint order. Whatever it reads out of order, it reads in a loop that does nothing else, so
/// that the processor waits for many places in memory at once.
class QuadSorter {
public:
    /// The result stays good until the next call, and while `list` is unchanged.
    [[nodiscard]] std::span<const detail::Quad> sort(const detail::DrawList& list);

private:
    struct Run {
        detail::Band band;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    void sortRuns(const detail::DrawList& list);
    void orderQuads(const detail::DrawList& list);

    RadixSorter<Run> runSorter_;
    RadixSorter<std::uint32_t> quadSorter_;
    std::vector<Run> runs_;
    std::vector<std::uint32_t> quadOrder_;
    std::vector<detail::Quad> sorted_;
};

} // namespace hibana
