#pragma once

#include <hibana/core/affine.hpp>
#include <hibana/core/color.hpp>

#include <cstdint>
#include <vector>

namespace hibana::detail {

/// One instance as the GPU reads it.
struct Quad {
    /// From the unit square to the target's pixels.
    Affine shape{};
    Rgba color{};
    std::uint32_t paint = 0;
};

static_assert(sizeof(Quad) == 32);

/// A `DrawKey` without its `order`, packed so that it sorts as two unsigned numbers.
struct Band {
    std::uint64_t major = 0;
    std::uint64_t minor = 0;

    bool operator==(const Band&) const = default;
};

/// Consecutive quads of one band. It ends where the next run starts.
struct QuadRun {
    Band band{};
    std::uint32_t first = 0;
    /// The orders of its quads never fall.
    bool ascending = true;
};

/// A frame's quads as they were submitted. `quads` and `orders` are kept at full capacity, and hold `count` entries.
struct DrawList {
    std::vector<Quad> quads{};
    std::vector<std::uint64_t> orders{};
    std::size_t count = 0;
    std::vector<QuadRun> runs{};
};

} // namespace hibana::detail
