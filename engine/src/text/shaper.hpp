#pragma once

#include "text/character.hpp"
#include "text/font_face.hpp"

#include <hibana/text/detail/text_layout.hpp>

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
    void shapeRun(std::span<Character> characters, std::size_t first, std::size_t end, const detail::GlyphLook& look,
                  bool ligatures);

    HbPointer<hb_buffer_t> buffer_{hb_buffer_create(), hb_buffer_destroy};
    /// Left unset, the language would come from the process locale.
    hb_language_t language_ = hb_language_from_string("und", -1);
    std::vector<hb_codepoint_t> codes_;
    std::vector<ShapedGlyph> glyphs_;
};

} // namespace hibana
