#pragma once

#include "text/character_reader.hpp"
#include "text/shaper.hpp"

#include <hibana/text/markup.hpp>

namespace hibana {

/// What layouts reuse from one to the next, so that changing a text allocates nothing.
struct LayoutWorkspace {
    Shaper shaper;
    std::vector<TextSpan> spans;
    std::vector<Character> characters;
    /// A line that is shaped by itself.
    std::vector<Character> line;
    std::vector<Character> ellipsis;
    /// For each character of the line being placed, its left edge and its number in the text.
    std::vector<std::pair<float, std::uint32_t>> places;
    /// The most characters in one text, since whoever reads this last reset it.
    std::size_t longest = 0;
};

/// Where an inline image lies, from the left end of its baseline. It is an em tall.
[[nodiscard]] Rect inlineImageBox(const Texture& texture, float fontSize);

/// Lays out one text.
class LayoutBuilder {
public:
    /// A side of `box` that is zero follows the text.
    LayoutBuilder(LayoutWorkspace& workspace, const FontFamily& builtIn, const TextStyle& style, Vec2 box,
                  detail::TextLayout& layout);

    void build(std::string_view text, TextFormat format);

private:
    enum class Ending : std::uint8_t { Hard, Wrapped };

    /// `end` is where its last line ends in the text. `isLast` tells that no text follows.
    void addParagraph(std::span<Character> paragraph, std::uint32_t end, bool isLast);
    /// How many characters go on the next line, or fit in `width` at any grapheme.
    [[nodiscard]] std::size_t lengthThatFits(std::span<const Character> characters, float width, bool atBreaks) const;
    void addTruncatedLine(std::span<const Character> characters, std::uint32_t end);
    void addLine(std::span<const Character> characters, std::span<const ShapedGlyph> glyphs, std::uint32_t end,
                 Ending ending);
    /// Fills `places` and the layout's characters, and returns the line's width.
    float placeCharacters(std::span<const Character> characters, std::size_t visible, std::uint32_t end);
    void mirrorRightToLeft(std::span<const Character> characters);
    void align();

    [[nodiscard]] std::span<const ShapedGlyph> shape(std::span<Character> characters);
    [[nodiscard]] const TextSpan& spanAt(std::size_t offset) const;
    /// The width of a character whose left edge is at `x`.
    [[nodiscard]] double advanceOf(const Character& character, double x) const;
    [[nodiscard]] double gapBefore(std::span<const Character> characters, std::size_t i) const;
    [[nodiscard]] bool isOnLastLine() const { return std::ssize(layout_.lines) + 1 == style_.maxLines; }

    LayoutWorkspace& work_;
    const TextStyle& style_;
    Vec2 box_;
    detail::TextLayout& layout_;
    CharacterReader reader_;
    double top_ = 0;
    bool full_ = false;
};

} // namespace hibana
