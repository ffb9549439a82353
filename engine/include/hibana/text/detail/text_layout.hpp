#pragma once

#include <hibana/core/color.hpp>
#include <hibana/core/rect.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hibana {

class FontFace;

/// One line of a text as it was laid out.
struct TextLine {
    /// Bytes of the plain text, without the line ending or the spaces at which it wrapped.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    Rect box{};
    /// From the top of the line's box.
    float baseline = 0;
    /// Where its characters and glyphs start among those of the whole text.
    std::uint32_t firstCharacter = 0;
    std::uint32_t firstGlyph = 0;
};

namespace detail {

/// What a stretch of glyphs has in common.
struct GlyphLook {
    const FontFace* face = nullptr;
    bool thicken = false;
    bool slant = false;
    float size = 0;
    /// Empty for the style's own.
    std::optional<Color> color{};
    /// An index into the style's images, if that is what it shows.
    std::optional<std::size_t> image{};
};

struct PlacedGlyph {
    /// From the left end of its line's baseline.
    Vec2 origin{};
    std::uint32_t id = 0;
    std::uint32_t look = 0;
    /// The number of its character, for revealing.
    std::uint32_t character = 0;
};

/// One grapheme.
struct PlacedCharacter {
    /// Its first byte in the plain text.
    std::uint32_t offset = 0;
    /// The carets before and after it, from its line's left edge.
    float leading = 0;
    float trailing = 0;
};

/// There is always a line.
struct TextLayout {
    std::vector<TextLine> lines{};
    std::vector<PlacedGlyph> glyphs{};
    std::vector<GlyphLook> looks{};
    std::vector<PlacedCharacter> characters{};
    /// The text without its markup. Empty if it has none.
    std::string plain{};
    /// Of the lines alone, and of the box that they are aligned in.
    Vec2 textSize{};
    Vec2 size{};
    /// Around all the lines, with room for ink that strays from them.
    Rect reach{};
    /// How far that ink may stray.
    float margin = 0;
    bool truncated = false;
};

} // namespace detail
} // namespace hibana
