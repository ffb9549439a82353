#pragma once

#include <hibana/render/image.hpp>

#include <cstdint>

namespace hibana {

class FontFace;

struct GlyphBitmap {
    /// White, with the coverage in alpha. Empty for a glyph with no ink.
    Image image{};
    /// From the glyph's origin on the baseline to the image's top left corner.
    Vec2i offset{};
};

/// `shift` moves the outline right by a part of a pixel.
[[nodiscard]] GlyphBitmap rasterizeGlyph(const FontFace& face, std::uint32_t glyph, float pixelsPerEm, float shift);

} // namespace hibana
