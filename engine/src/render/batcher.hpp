#pragma once

#include "render/command_runner.hpp"
#include "render/radix_sort.hpp"

namespace hibana {

/// Puts a frame's quads in paint order, and cuts them into draw calls.
class Batcher {
public:
    /// The results stay good until the next call, and while `list` is unchanged.
    void prepare(const detail::DrawList& list);

    [[nodiscard]] std::span<const detail::Quad> quads() const { return quads_; }
    [[nodiscard]] std::span<const DrawBatch> batches() const { return batches_; }

private:
    void sort(const detail::DrawList& list);
    detail::Quad* copyBand(const detail::DrawList& list, std::span<const std::uint32_t> runs, detail::Quad* out);
    void cut(std::span<const detail::Paint> paints);
    /// `longestPlain` is the batch's longest stretch without a box.
    void add(const DrawBatch& batch, const DrawBatch& longestPlain);

    RadixSorter<std::uint32_t> sorter_;
    std::vector<std::uint32_t> runOrder_;
    std::vector<std::uint32_t> quadOrder_;
    std::vector<detail::Quad> sorted_;
    std::span<const detail::Quad> quads_;
    std::vector<DrawBatch> batches_;
};

} // namespace hibana
