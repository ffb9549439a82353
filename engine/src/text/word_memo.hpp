#pragma once

#include "text/pair_memo.hpp"

#include <optional>

namespace hibana {

/// Shapes a run a word at a time, so that one ligature does not send all of it through HarfBuzz. Plain words come from
/// the pairs, and the last few hundred others are remembered whole.
///
/// A word is shaped with the space on either side of it, which gives the kerning there. Each space thus belongs to two
/// words, and gets what both add to it.
class WordMemo {
public:
    /// The face must be alive for each call.
    WordMemo(const FontFace& face, hb_script_t script, HarfBuzzRun& harfBuzz);

    /// As `HarfBuzzRun::shape`, unless it returns false because the run must be shaped whole.
    [[nodiscard]] bool shape(std::span<const hb_codepoint_t> codes, bool ligatures, HarfBuzzRun& harfBuzz,
                             std::vector<RunGlyph>& glyphs);

private:
    static constexpr std::size_t longestWord = 20;
    static constexpr std::size_t slotCount = 509;

    struct Word {
        std::uint8_t codeCount = 0;
        std::uint8_t glyphCount = 0;
        std::array<hb_codepoint_t, longestWord> codes{};
        std::array<RunGlyph, longestWord> glyphs{};
    };

    /// Good until the next call.
    [[nodiscard]] std::span<const RunGlyph> shapeWord(std::span<const hb_codepoint_t> codes, HarfBuzzRun& harfBuzz);

    const FontFace& face_;
    hb_script_t script_;
    PairMemo pairs_;
    /// Empty unless the font lets text be cut at spaces.
    std::optional<hb_position_t> spaceAdvance_;
    /// By a hash of their code points. A new word takes the place of an old one.
    std::vector<Word> words_;
    std::vector<RunGlyph> shaped_;
};

} // namespace hibana
