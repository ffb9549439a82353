#pragma once

#include "text/character.hpp"
#include "text/word_memo.hpp"

#include <hibana/text/detail/text_layout.hpp>

#include <map>

namespace hibana {

/// How much wider a thickened glyph is, in ems.
inline constexpr float thickening = 1.f / 24;

struct ShapedGlyph {
    std::uint32_t id = 0;
    /// The first and last of the characters that it stands for, alone or with other glyphs.
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    /// From the left end of those characters' baseline.
    Vec2 offset{};
};

/// Turns characters into glyphs, with HarfBuzz.
class Shaper {
public:
    /// Sets the advance of each character but tabs and images. The result has the glyphs in the characters' order, and
    /// an entry for each image. It is good until the next call.
    std::span<const ShapedGlyph> shape(std::span<Character> characters, std::span<const detail::GlyphLook> looks,
                                       bool ligatures);

private:
    /// Of one face for one script.
    struct Use {
        /// Keeps the face's address from being used again, but not the face alive.
        std::weak_ptr<const FontFace> identity;
        int runs = 0;
        std::optional<WordMemo> memo{};
    };

    void shapeRun(std::span<Character> characters, std::size_t first, std::size_t end, const detail::GlyphLook& look,
                  bool ligatures);

    /// Null if there is none, or none yet.
    [[nodiscard]] WordMemo* memoFor(const FontFace& face, hb_script_t script);

    HarfBuzzRun harfBuzz_;
    std::map<std::pair<const FontFace*, hb_script_t>, Use> uses_;
    std::vector<hb_codepoint_t> codes_;
    std::vector<RunGlyph> runGlyphs_;
    std::vector<ShapedGlyph> glyphs_;
};

} // namespace hibana
