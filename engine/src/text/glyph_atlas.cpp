#include "core/embedded.hpp"
#include "text/font_face.hpp"
#include "text/glyph_rasterizer.hpp"

#include <hibana/render/renderer.hpp>
#include <hibana/text/glyph_atlas.hpp>

#include <map>
#include <unordered_map>

namespace hibana {

struct GlyphAtlas::Cache {
    /// Weak, so that the cache keeps no font file in memory.
    using FaceKey = std::weak_ptr<const FontFace>;

    std::shared_ptr<const FontFace> builtIn;
    std::map<FaceKey, std::unordered_map<std::uint64_t, Glyph>, std::owner_less<>> glyphs;
    std::size_t bytes = 0;
};

GlyphAtlas::GlyphAtlas(Renderer& renderer) : renderer_(renderer), cache_(std::make_unique<Cache>()) {}

GlyphAtlas::~GlyphAtlas() = default;

const std::shared_ptr<const FontFace>& GlyphAtlas::faceOf(const Font& font) {
    if (!font && !cache_->builtIn) {
        const std::span bytes = embedded::builtInFont();
        cache_->builtIn = std::make_shared<FontFace>(std::string(bytes.begin(), bytes.end()));
    }
    return font ? font.face_ : cache_->builtIn;
}

const GlyphAtlas::Glyph& GlyphAtlas::glyph(const Font& font, std::uint32_t id, int sizeInQuarters,
                                           int shiftInQuarters) {
    const std::shared_ptr<const FontFace>& face = faceOf(font);
    const std::uint64_t key = static_cast<std::uint64_t>(sizeInQuarters * quarters + shiftInQuarters) << 32U | id;
    if (const auto ofFace = cache_->glyphs.find(face); ofFace != cache_->glyphs.end()) {
        if (const auto cached = ofFace->second.find(key); cached != ofFace->second.end()) {
            return cached->second;
        }
    }
    const GlyphBitmap bitmap = rasterizeGlyph(*face, id, static_cast<float>(sizeInQuarters) / quarters,
                                              static_cast<float>(shiftInQuarters) / quarters);
    constexpr std::size_t bookkeeping = 256;
    const std::size_t bytes = bitmap.image.pixels().size_bytes() + bookkeeping;
    if (cache_->bytes + bytes > mostBytes) {
        cache_->glyphs.clear();
        cache_->bytes = 0;
    }
    cache_->bytes += bytes;
    return cache_->glyphs[face][key] = {bitmap.image.pixels().empty()
                                            ? Texture{}
                                            : renderer_.createTexture(bitmap.image, {.filter = Filter::Linear}),
                                        bitmap.offset};
}

} // namespace hibana
