#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace hibana {

/// The part of `RadixSorter` that is the same for every type.
class KeySorter {
protected:
    /// Sorts `keys`, in which only the `differing` bits vary, without moving them.
    void sortKeys(std::span<const std::uint64_t> keys, std::uint64_t differing);
    /// Where the key of this rank is.
    [[nodiscard]] std::uint32_t positionOfRank(std::size_t rank) const { return positionOf(items_[rank]); }

private:
    /// An item is up to 32 bits of a key above the key's position.
    static std::uint32_t positionOf(std::uint64_t item) { return static_cast<std::uint32_t>(item); }

    std::vector<std::uint64_t> items_;
    std::vector<std::uint64_t> spare_;
};

/// A stable sort by a 64-bit key, in linear time. It spends passes only on the bits that differ, and allocates only
/// to grow.
template <class T>
class RadixSorter : KeySorter {
public:
    void sort(std::span<T> values, const auto& keyOf) {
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
        sortKeys(keys_, differing);
        original_.assign(values.begin(), values.end());
        for (std::size_t rank = 0; rank < values.size(); ++rank) {
            values[rank] = original_[positionOfRank(rank)];
        }
    }

private:
    std::vector<std::uint64_t> keys_;
    std::vector<T> original_;
};

} // namespace hibana
