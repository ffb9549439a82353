#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace hibana {

/// A stable sort of indices or pointers by a 64-bit key, in linear time. It spends passes only on the bits that differ,
/// and allocates only to grow.
class RadixSorter {
public:
    template <class T>
    void sort(std::span<T> values, const auto& keyOf) {
        static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= sizeof(std::uint64_t));
        if (values.size() < 2) {
            return;
        }
        keys_.resize(values.size());
        const std::uint64_t first = keyOf(values[0]);
        std::uint64_t previous = 0;
        std::uint64_t differing = 0;
        bool sorted = true;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const std::uint64_t key = keys_[i] = keyOf(values[i]);
            differing |= key ^ first;
            sorted = sorted && key >= previous;
            previous = key;
        }
        if (sorted) {
            return;
        }
        sortPositions(differing);
        // The keys have served, so their memory takes the values in their old order.
        for (std::size_t i = 0; i < values.size(); ++i) {
            std::memcpy(&keys_[i], &values[i], sizeof(T));
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            std::memcpy(&values[i], &keys_[positionOf(items_[i])], sizeof(T));
        }
    }

private:
    /// An item is up to 32 bits of a key above the key's position in `keys_`.
    static std::uint32_t positionOf(std::uint64_t item) { return static_cast<std::uint32_t>(item); }

    /// Fills `items_` in the order of `keys_`.
    void sortPositions(std::uint64_t differing);

    std::vector<std::uint64_t> keys_;
    std::vector<std::uint64_t> items_;
    std::vector<std::uint64_t> spare_;
};

} // namespace hibana
