#pragma once

#include "text/character.hpp"
#include "text/font_chain.hpp"
#include "text/markup_parser.hpp"

#include <hibana/text/detail/text_layout.hpp>

namespace hibana {

/// Replaces the contents of `characters` with the text's code points, their kinds, scripts and graphemes.
void decodeCharacters(std::string_view text, std::vector<Character>& characters);

/// Turns UTF-8 into characters, each with its grapheme, kind, script and look.
class CharacterReader {
public:
    /// The looks that it needs are appended to `looks`.
    CharacterReader(const Font& font, const FontFamily& builtIn, std::vector<detail::GlyphLook>& looks)
        : families_(font ? std::span(font.chain_->current()) : std::span(&builtIn, 1)), builtIn_(builtIn),
          looks_(looks) {}

    /// Replaces `characters`. Each byte that is not part of valid UTF-8 becomes U+FFFD.
    void read(std::string_view text, std::span<const TextSpan> spans, std::vector<Character>& characters);

    [[nodiscard]] const FontFace& primaryFace() const { return families_[0].regular(); }
    [[nodiscard]] bool has(char32_t code) const;

private:
    void dress(std::span<Character> grapheme, const TextSpan& span);
    /// Null if none has even its first code point.
    [[nodiscard]] const FontFamily* familyFor(std::span<const Character> grapheme) const;

    std::span<const FontFamily> families_;
    const FontFamily& builtIn_;
    std::vector<detail::GlyphLook>& looks_;
    /// What the last look was made from.
    const TextSpan* lastSpan_ = nullptr;
    StyledFace lastFace_;
    /// Whether that is the first font's face for its span.
    bool lastIsFirstChoice_ = false;
};

} // namespace hibana
