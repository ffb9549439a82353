#include "render/radix_sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace hibana {
namespace {

constexpr unsigned widestDigit = 11;
constexpr unsigned positionBits = 32;
/// Below this, clearing the counters costs more than comparing.
constexpr std::size_t fewItems = 256;

/// Sorts items by the `width` bits above their position.
void sortItems(std::vector<std::uint64_t>& items, std::vector<std::uint64_t>& spare, unsigned width) {
    const unsigned passes = (width + widestDigit - 1) / widestDigit;
    const unsigned digit = (width + passes - 1) / passes;
    const std::uint64_t mask = (1U << digit) - 1;
    spare.resize(items.size());
    for (unsigned shift = positionBits; shift < positionBits + width; shift += digit) {
        std::array<std::uint32_t, 1U << widestDigit> starts{};
        for (const std::uint64_t item : items) {
            ++starts[(item >> shift) & mask];
        }
        std::exclusive_scan(starts.begin(), starts.begin() + mask + 1, starts.begin(), 0U);
        for (const std::uint64_t item : items) {
            spare[starts[(item >> shift) & mask]++] = item;
        }
        items.swap(spare);
    }
}

} // namespace

void KeySorter::sortKeys(std::span<const std::uint64_t> keys, std::uint64_t differing) {
    items_.resize(keys.size());
    std::iota(items_.begin(), items_.end(), 0);
    if (items_.size() < fewItems) {
        std::ranges::sort(items_, {}, [keys](std::uint64_t position) { return std::pair(keys[position], position); });
        differing = 0;
    }
    while (differing != 0) {
        const auto shift = static_cast<unsigned>(std::countr_zero(differing));
        const auto window = static_cast<std::uint32_t>(differing >> shift);
        for (std::uint64_t& item : items_) {
            item = (keys[positionOf(item)] >> shift) << positionBits | positionOf(item);
        }
        sortItems(items_, spare_, positionBits - static_cast<unsigned>(std::countl_zero(window)));
        differing ^= std::uint64_t{window} << shift;
    }
}

} // namespace hibana
