#include "text/word_memo.hpp"

#include <algorithm>
#include <numeric>

namespace hibana {
namespace {

/// The length of the first word, with the space that ends it.
std::size_t lengthOfWord(std::span<const hb_codepoint_t> codes) {
    for (std::size_t next = 2; next < codes.size(); ++next) {
        if (codes[next - 1] == ' ' && PairMemo::standsAlone(codes[next])) {
            return next;
        }
    }
    return codes.size();
}

} // namespace

WordMemo::WordMemo(const FontFace& face, hb_script_t script, HarfBuzzRun& harfBuzz)
    : face_(face), script_(script), pairs_(face, script, harfBuzz) {
    if (!pairs_.reachesAcrossSpaces() && pairs_.shape(std::array<hb_codepoint_t, 1>{' '}, harfBuzz, shaped_)) {
        spaceAdvance_ = shaped_[0].advance;
        words_.resize(slotCount);
    }
}

bool WordMemo::shape(std::span<const hb_codepoint_t> codes, bool ligatures, HarfBuzzRun& harfBuzz,
                     std::vector<RunGlyph>& glyphs) {
    if (pairs_.shape(codes, harfBuzz, glyphs)) {
        return true;
    }
    if (!spaceAdvance_ || !ligatures) {
        return false;
    }
    const hb_position_t spaceAdvance = *spaceAdvance_;
    glyphs.clear();
    for (std::size_t first = 0, end = 0; end < codes.size(); first = end - 1) {
        end = first + lengthOfWord(codes.subspan(first));
        std::span word = shapeWord(codes.subspan(first, end - first), harfBuzz);
        if (word.empty()) {
            return false;
        }
        if (first > 0) {
            glyphs.back().advance += word[0].advance - spaceAdvance;
            glyphs.back().offset += word[0].offset;
            word = word.subspan(1);
        }
        for (const RunGlyph& glyph : word) {
            glyphs.emplace_back(glyph).cluster += static_cast<std::uint32_t>(first);
        }
    }
    return true;
}

std::span<const RunGlyph> WordMemo::shapeWord(std::span<const hb_codepoint_t> codes, HarfBuzzRun& harfBuzz) {
    if (pairs_.shape(codes, harfBuzz, shaped_)) {
        return shaped_;
    }
    const auto mix = [](std::size_t hash, hb_codepoint_t code) { return hash * 131 + code; };
    Word& slot = words_[std::accumulate(codes.begin(), codes.end(), std::size_t{0}, mix) % slotCount];
    if (std::ranges::equal(codes, std::span(slot.codes).first(slot.codeCount))) {
        return std::span(slot.glyphs).first(slot.glyphCount);
    }
    harfBuzz.shape(face_, script_, codes, true, shaped_);
    if (std::max(codes.size(), shaped_.size()) <= longestWord) {
        slot.codeCount = static_cast<std::uint8_t>(codes.size());
        slot.glyphCount = static_cast<std::uint8_t>(shaped_.size());
        std::ranges::copy(codes, slot.codes.begin());
        std::ranges::copy(shaped_, slot.glyphs.begin());
    }
    return shaped_;
}

} // namespace hibana
