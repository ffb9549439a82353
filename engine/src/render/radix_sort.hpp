#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace hibana {

/// A stable sort of indices by a 64-bit key, in linear time. It spends passes only on the bits that differ, and
/// allocates only to grow.
class RadixSorter {
public:
    void sort(std::span<std::uint32_t> indices, const auto& keyOf) {
        if (indices.size() < 2) {
            return;
        }
        keys_.resize(indices.size());
        const std::uint64_t first = keyOf(indices[0]);
        std::uint64_t previous = 0;
        std::uint64_t differing = 0;
        bool sorted = true;
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const std::uint64_t key = keys_[i] = keyOf(indices[i]);
            differing |= key ^ first;
            sorted = sorted && key >= previous;
            previous = key;
        }
        if (!sorted) {
            sortByKeys(indices, differing);
        }
    }

private:
    void sortByKeys(std::span<std::uint32_t> indices, std::uint64_t differing);

    std::vector<std::uint64_t> keys_;
    std::vector<std::uint64_t> items_;
    std::vector<std::uint64_t> spare_;
    std::vector<std::uint32_t> original_;
};

} // namespace hibana
