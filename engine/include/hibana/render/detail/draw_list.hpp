#pragma once

#include <hibana/core/affine.hpp>
#include <hibana/core/color.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace hibana::detail {

/// One instance as the GPU reads it.
struct Quad {
    /// From the unit square to logical screen pixels.
    Affine shape{};
    Rgba color{};
    std::uint32_t paint = 0;
};

/// A texture array of the command runner.
enum class GpuTexture : std::uint32_t {};

enum class PaintKind : std::uint32_t { Image, Box }; // NOLINT(performance-enum-size): the shader reads a word

/// What fills a quad, as the GPU reads it. All the sprites of one texture share one.
struct Paint {
    /// An image's uv corners, or a box's width, height, corner radius and border width.
    std::array<float, 4> geometry{};
    PaintKind kind = PaintKind::Image;
    std::uint32_t layer = 0;
    Rgba border{};
    GpuTexture texture{};
};

static_assert(sizeof(Quad) == 32 && sizeof(Paint) == 32);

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

/// A frame as it was submitted. `quads` and `orders` are kept at full capacity, and hold `count` entries.
struct DrawList {
    std::vector<Quad> quads{};
    std::vector<std::uint64_t> orders{};
    std::size_t count = 0;
    std::vector<QuadRun> runs{};
    std::vector<Paint> paints{};
};

} // namespace hibana::detail
