#pragma once

#include <hibana/render/image.hpp>

#include <compare>
#include <cstdint>

namespace hibana {

class FontFace;

/// How a face's glyphs are turned into pixels. Lengths are in pixels.
struct RasterStyle {
    float size = 0;
    /// How far the ink is spread past the outline.
    float spread = 0;
    /// If not negative, the inside of the glyph spread this far is left empty, but for a pixel along its edge.
    float hollow = -1;
    bool slant = false;

    auto operator<=>(const RasterStyle&) const = default;
};

struct GlyphBitmap {
    /// White, with the coverage in alpha. Empty for a glyph with no ink, or one too large or intricate to be real.
    Image image{};
    /// From the glyph's origin on the baseline to the image's top left corner.
    Vec2i offset{};
};

/// `shift` moves the outline right by a part of a pixel.
[[nodiscard]] GlyphBitmap rasterizeGlyph(const FontFace& face, std::uint32_t glyph, const RasterStyle& style,
                                         float shift);

} // namespace hibana
