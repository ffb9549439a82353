#pragma once

#include <hibana/motion/easing.hpp>

#include <algorithm>
#include <span>

namespace hibana {

/// The value at a share of a life, from values at equal steps of it. There is at least one.
template <class T>
[[nodiscard]] T overLife(std::span<const T> keys, float share) {
    const int last = static_cast<int>(keys.size()) - 1;
    const float place = share * static_cast<float>(last);
    const int before = std::min(static_cast<int>(place), last);
    return blend(keys[static_cast<std::size_t>(before)], keys[static_cast<std::size_t>(std::min(before + 1, last))],
                 place - static_cast<float>(before));
}

} // namespace hibana
