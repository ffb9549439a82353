#pragma once

#include "text/glyph_rasterizer.hpp"

#include <hibana/core/pinned.hpp>
#include <hibana/render/texture.hpp>

#include <array>
#include <map>
#include <unordered_map>

namespace hibana {

class Renderer;

namespace detail {
struct AtlasGlyph {
    /// Empty if it has no ink.
    Texture texture{};
    /// In pixels, from the glyph's origin to the texture's top left corner.
    Vec2 offset{};
    /// Whoever draws it sets this to the atlas's `frame`.
    std::uint64_t lastDrawn = 0;
    std::uint64_t key = 0;
};
} // namespace detail

/// Rasterises glyphs on demand, into the texture pages that sprites share, and forgets them when there are too many.
class GlyphAtlas : Pinned {
public:
    /// A glyph is rasterised at up to this many places between two pixels.
    static constexpr unsigned shifts = 4;

    /// One face in one style.
    struct Strike {
        /// Keeps the face's address from being used again, but not the face alive.
        std::weak_ptr<const FontFace> identity{};
        std::unordered_map<std::uint64_t, detail::AtlasGlyph> glyphs{};
        /// The last one asked for with each remainder of its key, which saves most look-ups in `glyphs`.
        std::array<detail::AtlasGlyph*, 512> recent{};
    };
    using StrikeKey = std::pair<const FontFace*, RasterStyle>;
    using StrikeEntry = std::pair<const StrikeKey, Strike>;

    explicit GlyphAtlas(Renderer& renderer) : renderer_(renderer) {}

    // Strikes and glyphs stay where they are for as long as `generation` stays the same.
    [[nodiscard]] StrikeEntry& strike(const FontFace& face, const RasterStyle& style);
    [[nodiscard]] detail::AtlasGlyph& glyph(StrikeEntry& strike, std::uint32_t id, unsigned shift) {
        const std::uint64_t key = std::uint64_t{id} * shifts + shift;
        detail::AtlasGlyph*& recent = strike.second.recent[key % strike.second.recent.size()];
        if (recent == nullptr || recent->key != key) {
            recent = &findOrRasterize(strike, key);
        }
        return *recent;
    }

    [[nodiscard]] std::uint64_t generation() const { return generation_; }
    [[nodiscard]] std::uint64_t frame() const { return frame_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t glyphCount() const;

    /// If it holds more than `mostBytes`, forgets every glyph that the frame did not draw.
    void endFrame(std::size_t mostBytes);

private:
    [[nodiscard]] detail::AtlasGlyph& findOrRasterize(StrikeEntry& strike, std::uint64_t key);

    Renderer& renderer_;
    std::map<StrikeKey, Strike> strikes_;
    std::size_t bytes_ = 0;
    std::uint64_t generation_ = 1;
    std::uint64_t frame_ = 1;
};

} // namespace hibana
