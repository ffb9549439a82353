#pragma once

#include <hibana/core/color.hpp>
#include <hibana/core/vec2.hpp>

#include <array>
#include <cstdint>

namespace hibana {

/// A texture array of the command runner.
enum class GpuTexture : std::uint32_t { Absent = 0xFFFFFFFF };
/// A user's shader in the command runner.
enum class GpuShader : std::uint32_t { BuiltIn = 0xFFFFFFFF };

/// What a paint asks of the shader. With none, it is a whole texture, filtered linearly. As in common.glsl.
namespace paintFlag {
/// A rounded box instead of an image.
inline constexpr std::uint32_t shape = 1U << 0U;
/// The quad's three vectors are three corners, and the paint has the fourth.
inline constexpr std::uint32_t freeCorners = 1U << 1U;
/// With `freeCorners`: there is no fourth.
inline constexpr std::uint32_t triangle = 1U << 2U;
inline constexpr std::uint32_t nearest = 1U << 3U;
/// Filtering stays inside the window on this axis.
inline constexpr std::uint32_t confinedX = 1U << 4U;
inline constexpr std::uint32_t confinedY = 1U << 5U;
inline constexpr std::uint32_t repeat = 1U << 6U;
inline constexpr std::uint32_t mirror = 1U << 7U;
inline constexpr std::uint32_t mipmapped = 1U << 8U;
inline constexpr std::uint32_t flash = 1U << 9U;
inline constexpr std::uint32_t add = 1U << 10U;
inline constexpr std::uint32_t opaque = 1U << 11U;
inline constexpr std::uint32_t trimmed = 1U << 12U;
inline constexpr std::uint32_t pie = 1U << 13U;
/// With `pie`: the wedge is what is left out.
inline constexpr std::uint32_t pieInverted = 1U << 14U;
inline constexpr std::uint32_t perspective = 1U << 15U;
/// With `triangle`: each corner has its own place in the image, and its own colour.
inline constexpr std::uint32_t mesh = 1U << 16U;

// A variant of the shader handles each of these sets wholly or not at all, so that there are few variants.
inline constexpr std::uint32_t shapeSet = shape | freeCorners | triangle;
inline constexpr std::uint32_t regionSet = nearest | confinedX | confinedY;
inline constexpr std::uint32_t wrapSet = repeat | mirror | mipmapped;
inline constexpr std::uint32_t effectSet = flash | add | opaque | trimmed | pie | pieInverted | perspective;
} // namespace paintFlag

/// Left, top, right and bottom, in whole pixels.
using PixelEdges = std::array<std::uint16_t, 4>;

/// What fills a quad, as the GPU reads it. Sprites of one texture and state share one.
struct Paint {
    /// An image's left, top, right and bottom in texels, or a box's width, height, corner radius and border width.
    std::array<float, 4> geometry{};

    std::uint32_t flags : 24 = 0;
    std::uint32_t layer : 8 = 0;
    Rgba flash{0, 0, 0, 0};
    PixelEdges trim{};

    /// An image's window, or a box's border colour as four numbers.
    PixelEdges windowOrBorder{};
    Vec2 fourthCorner{};

    /// A pie's two inward normals, a perspective image's weights, or a free-cornered box's centre and direction.
    /// A mesh has the texels of two corners here, those of the third in `fourthCorner`, and the colours of the second
    /// and third in the place of `geometry`.
    std::array<float, 4> extra{};

    void addFlags(std::uint32_t more) { flags = (flags | more) & 0xFFFFFFU; }
};

static_assert(sizeof(Paint) == 64);

/// How to sample a texture or a region.
struct TextureBinding {
    GpuTexture texture = GpuTexture::Absent;
    Paint paint{};
};

} // namespace hibana
