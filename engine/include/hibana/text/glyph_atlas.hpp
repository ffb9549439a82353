#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/render/texture.hpp>
#include <hibana/text/font.hpp>

#include <cstdint>
#include <memory>

namespace hibana {

class Renderer;

/// Rasterises glyphs on demand, into the texture pages that sprites share.
class GlyphAtlas : Pinned {
public:
    /// Past this many bytes of glyphs the atlas forgets them all. Those that a text still shows stay alive.
    static constexpr std::size_t mostBytes = std::size_t{16} << 20U;

    explicit GlyphAtlas(Renderer& renderer);
    ~GlyphAtlas();

private:
    friend class TextLine;

    /// Glyphs are rasterised at sizes and horizontal offsets of a quarter of a pixel.
    static constexpr int quarters = 4;

    struct Glyph {
        Texture texture{};
        /// In pixels, from the glyph's origin to the texture's top left corner.
        Vec2 offset{};
    };
    struct Cache;

    [[nodiscard]] const std::shared_ptr<const FontFace>& faceOf(const Font& font);
    /// The result is good until the next call.
    [[nodiscard]] const Glyph& glyph(const Font& font, std::uint32_t id, int sizeInQuarters, int shiftInQuarters);

    Renderer& renderer_;
    std::unique_ptr<Cache> cache_;
};

} // namespace hibana
