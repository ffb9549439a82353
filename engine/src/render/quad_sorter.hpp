#pragma once

#include "render/radix_sort.hpp"

#include <hibana/render/detail/draw_list.hpp>

namespace hibana {

/// Puts a frame's quads in paint order.
class QuadSorter {
public:
    /// The result stays good until the next call, and while `list` is unchanged.
    [[nodiscard]] std::span<const detail::Quad> sort(const detail::DrawList& list);

private:
    detail::Quad* copyBand(const detail::DrawList& list, std::span<const std::uint32_t> runs, detail::Quad* out);

    RadixSorter<std::uint32_t> sorter_;
    std::vector<std::uint32_t> runOrder_;
    std::vector<std::uint32_t> quadOrder_;
    std::vector<detail::Quad> sorted_;
};

} // namespace hibana
