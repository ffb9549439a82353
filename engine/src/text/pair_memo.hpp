#pragma once

#include "text/harfbuzz_run.hpp"

#include <array>

namespace hibana {

/// Remembers what HarfBuzz does to single characters and to pairs, in one face and script. Most labels are nothing more
/// than that, and can then be shaped in a fraction of the time.
///
/// A character is *plain* if the font can substitute nothing in any text made of it and the plain characters so far,
/// and has no rule that places it by a wider context. A run of plain characters is the sum of its pairs.
class PairMemo {
public:
    /// The face must be alive for each call.
    PairMemo(const FontFace& face, hb_script_t script, HarfBuzzRun& harfBuzz);

    /// As `HarfBuzzRun::shape`, unless it returns false because the run is not plain.
    [[nodiscard]] bool shape(std::span<const hb_codepoint_t> codes, HarfBuzzRun& harfBuzz,
                             std::vector<RunGlyph>& glyphs);

    /// Whether a character is in the range that pairs are kept for, and is no mark, which would join the one before.
    [[nodiscard]] static bool standsAlone(hb_codepoint_t code) {
        const bool isMark = (code >= 0x300 && code < 0x370) || (code >= 0x483 && code < 0x48A);
        return code < codeLimit && !isMark;
    }

    /// Whether a lookup may reach across a space, by more than kerning each neighbour with it.
    [[nodiscard]] bool reachesAcrossSpaces() const { return reachesAcrossSpaces_; }

private:
    /// Up to the end of Cyrillic. Later scripts have too many pairs, or rules of their own.
    static constexpr hb_codepoint_t codeLimit = 0x500;

    enum class State : std::uint8_t { Unknown, Plain, Special };

    /// What two characters add to each other's advance, and to the second one's offset.
    struct Pair {
        std::int16_t first = 0;
        std::int16_t second = 0;
        std::int16_t shift = 0;
        State state = State::Unknown;
    };
    struct Single {
        std::uint32_t id = 0;
        hb_position_t advance = 0;
        /// By the code point that follows. Null unless it is plain.
        std::unique_ptr<std::array<Pair, codeLimit>> pairs{};
        State state = State::Unknown;
    };

    /// The glyphs that one GSUB lookup may take and give.
    struct Rewrite {
        HbPointer<hb_set_t> from;
        HbPointer<hb_set_t> to;
        bool readsPlain = false;
        bool writesPlain = false;
    };

    void learn(hb_codepoint_t code, HarfBuzzRun& harfBuzz);
    /// Adds a glyph to the plain ones, unless that would make a substitution possible.
    [[nodiscard]] bool admit(hb_codepoint_t glyph);
    [[nodiscard]] Pair learn(hb_codepoint_t first, hb_codepoint_t second, HarfBuzzRun& harfBuzz);

    const FontFace& face_;
    hb_script_t script_;
    HbPointer<hb_set_t> substitutions_{hb_set_create(), hb_set_destroy};
    std::vector<Rewrite> rewrites_;
    HbPointer<hb_set_t> placedByContext_{hb_set_create(), hb_set_destroy};
    HbPointer<hb_set_t> plainGlyphs_{hb_set_create(), hb_set_destroy};
    std::vector<Single> singles_{codeLimit};
    std::vector<RunGlyph> probe_;
    bool reachesAcrossSpaces_ = false;
};

} // namespace hibana
