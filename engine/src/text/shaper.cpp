#include "text/shaper.hpp"

#include <algorithm>
#include <array>

namespace hibana {
namespace {

using Kind = Character::Kind;

/// HarfBuzz is not linear on every input, so it gets text in pieces: to a space past this length, or four times it.
constexpr std::size_t longRun = 512;
constexpr hb_codepoint_t inNoFont = 0x10FFFF;
constexpr hb_codepoint_t wordJoiner = 0x2060;

bool isShaped(const Character& character) { return character.kind <= Kind::Hidden; }

/// Colour makes no difference.
bool shapeAlike(const detail::GlyphLook& a, const detail::GlyphLook& b) {
    return a.face == b.face && a.size == b.size && a.thicken == b.thicken && a.slant == b.slant;
}

std::size_t endOfRun(std::span<const Character> characters, std::size_t first,
                     std::span<const detail::GlyphLook> looks) {
    const Character& opening = characters[first];
    const std::size_t limit = std::min(characters.size(), first + 4 * longRun);
    std::size_t end = first + 1;
    for (; end < limit; ++end) {
        const Character& next = characters[end];
        const bool alike = next.look == opening.look || shapeAlike(looks[next.look], looks[opening.look]);
        if (!isShaped(next) || !alike || next.script != opening.script ||
            (end > first + longRun && characters[end - 1].kind == Kind::Space)) {
            break;
        }
    }
    return end;
}

hb_codepoint_t codeToShape(const Character& character) {
    if (character.missing) {
        return inNoFont;
    }
    // HarfBuzz needs joiners and variation selectors, which it hides itself.
    const char32_t code = character.code;
    const bool steers = code == 0x200C || code == 0x200D || (code >= 0xFE00 && code <= 0xFE0F) || code >= 0xE0100;
    return character.kind == Kind::Hidden && !steers ? wordJoiner : code;
}

/// Shares a cluster's advance among the graphemes that start in it.
void shareAdvance(std::span<Character> cluster, float advance) {
    if (cluster.size() == 1) {
        cluster[0].advance = advance;
        return;
    }
    const auto takesShare = [&](const Character& each) {
        return &each == cluster.data() || (each.startsGrapheme && each.kind != Kind::Hidden);
    };
    const float share = advance / static_cast<float>(std::ranges::count_if(cluster, takesShare));
    for (Character& character : cluster) {
        character.advance = takesShare(character) ? share : 0;
    }
}

} // namespace

std::span<const ShapedGlyph> Shaper::shape(std::span<Character> characters, std::span<const detail::GlyphLook> looks,
                                           bool ligatures) {
    glyphs_.clear();
    for (std::size_t first = 0; first < characters.size();) {
        const auto index = static_cast<std::uint32_t>(first);
        if (isShaped(characters[first])) {
            first = endOfRun(characters, index, looks);
            shapeRun(characters, index, first, looks[characters[index].look], ligatures);
        } else if (characters[first++].kind == Kind::Image) {
            glyphs_.push_back({.first = index, .last = index});
        }
    }
    return glyphs_;
}

void Shaper::shapeRun(std::span<Character> characters, std::size_t first, std::size_t end,
                      const detail::GlyphLook& look, bool ligatures) {
    const std::span run = characters.subspan(first, end - first);
    codes_.resize(run.size());
    std::ranges::transform(run, codes_.begin(), codeToShape);
    hb_buffer_t* buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, codes_.data(), static_cast<int>(run.size()), 0, -1);
    const hb_segment_properties_t properties{run[0].rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR, run[0].script,
                                             language_, nullptr, nullptr};
    hb_buffer_set_segment_properties(buffer, &properties);
    static constexpr std::array<hb_feature_t, 2> noLigatures{
        {{HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U}, {HB_TAG('c', 'l', 'i', 'g'), 0, 0, ~0U}}};
    hb_shape(look.face->font(), buffer, noLigatures.data(), ligatures ? 0 : unsigned{noLigatures.size()});
    if (run[0].rightToLeft) {
        hb_buffer_reverse_clusters(buffer);
    }

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    const auto inPixels = [scale = look.size * look.face->emsPerUnit()](hb_position_t units) {
        return static_cast<float>(units * scale);
    };
    const float extra = look.thicken ? look.size * thickening : 0;
    std::size_t start = 0;
    for (unsigned glyph = 0; glyph < count;) {
        unsigned next = glyph + 1;
        while (next < count && infos[next].cluster <= start) {
            ++next;
        }
        const std::size_t stop = next < count ? std::min<std::size_t>(infos[next].cluster, run.size()) : run.size();
        const bool hasInk = stop > start + 1 || run[start].kind == Kind::Ink;
        float pen = 0;
        for (; glyph < next; ++glyph) {
            const Vec2 offset{inPixels(positions[glyph].x_offset), -inPixels(positions[glyph].y_offset)};
            if (hasInk) {
                glyphs_.push_back({infos[glyph].codepoint,
                                   static_cast<std::uint32_t>(first + start),
                                   static_cast<std::uint32_t>(first + stop - 1),
                                   {pen + offset.x + extra / 2, offset.y}});
            }
            pen += inPixels(positions[glyph].x_advance);
        }
        shareAdvance(run.subspan(start, stop - start), pen != 0 ? pen + extra : 0);
        start = stop;
    }
}

} // namespace hibana
