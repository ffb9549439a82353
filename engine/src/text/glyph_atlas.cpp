#include "text/glyph_atlas.hpp"

#include "text/font_face.hpp"

#include <hibana/render/renderer.hpp>

namespace hibana {
namespace {

/// With its gutter, and what it takes to keep track of it.
std::size_t bytesOf(const detail::AtlasGlyph& glyph) {
    const Vec2 size = glyph.texture.size() + 2.f;
    return 4 * static_cast<std::size_t>(size.x * size.y) + 256;
}

} // namespace

GlyphAtlas::StrikeEntry& GlyphAtlas::strike(const FontFace& face, const RasterStyle& style) {
    const auto [entry, isNew] = strikes_.try_emplace({&face, style});
    if (isNew) {
        entry->second.identity = face.weak_from_this();
        bytes_ += sizeof(StrikeEntry);
    }
    return *entry;
}

detail::AtlasGlyph& GlyphAtlas::findOrRasterize(StrikeEntry& strike, std::uint64_t key) {
    auto& glyphs = strike.second.glyphs;
    if (const auto known = glyphs.find(key); known != glyphs.end()) {
        return known->second;
    }
    const auto& [face, style] = strike.first;
    const GlyphBitmap bitmap = rasterizeGlyph(*face, static_cast<std::uint32_t>(key / shifts), style,
                                              static_cast<float>(key % shifts) / shifts);
    detail::AtlasGlyph made{.offset = bitmap.offset, .key = key};
    if (!bitmap.image.pixels().empty()) {
        made.texture = renderer_.createTexture(bitmap.image, {face->isSmooth() ? Filter::Linear : Filter::Nearest});
    }
    bytes_ += bytesOf(made);
    return glyphs[key] = std::move(made);
}

std::size_t GlyphAtlas::glyphCount() const {
    std::size_t count = 0;
    for (const auto& [key, strike] : strikes_) {
        count += strike.glyphs.size();
    }
    return count;
}

void GlyphAtlas::endFrame(std::size_t mostBytes) {
    const std::size_t before = bytes_;
    if (before > mostBytes) {
        for (auto& [key, strike] : strikes_) {
            strike.recent = {};
            std::erase_if(strike.glyphs, [this](const auto& entry) {
                const bool stale = entry.second.lastDrawn != frame_;
                bytes_ -= stale ? bytesOf(entry.second) : 0;
                return stale;
            });
        }
    }
    if (bytes_ != before) {
        bytes_ -= sizeof(StrikeEntry) *
                  std::erase_if(strikes_, [](const StrikeEntry& entry) { return entry.second.glyphs.empty(); });
        ++generation_;
    }
    ++frame_;
}

} // namespace hibana
