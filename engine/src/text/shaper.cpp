#include "text/shaper.hpp"

#include <algorithm>

namespace hibana {
namespace {

using Kind = Character::Kind;

/// HarfBuzz is not linear on every input, so it gets text in pieces: to a space past this length, or four times it.
constexpr std::size_t longRun = 512;
/// Learning pairs costs more than shaping them, so it waits until a face has proved to be in steady use.
constexpr int runsBeforeMemo = 256;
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
    for (std::size_t end = 0; end < characters.size();) {
        const auto first = static_cast<std::uint32_t>(end++);
        if (isShaped(characters[first])) {
            end = endOfRun(characters, first, looks);
            shapeRun(characters, first, end, looks[characters[first].look], ligatures);
        } else if (characters[first].kind == Kind::Image) {
            glyphs_.push_back({.first = first, .last = first});
        }
    }
    return glyphs_;
}

void Shaper::shapeRun(std::span<Character> characters, std::size_t first, std::size_t end,
                      const detail::GlyphLook& look, bool ligatures) {
    const std::span run = characters.subspan(first, end - first);
    codes_.resize(run.size());
    std::ranges::transform(run, codes_.begin(), codeToShape);
    WordMemo* memo = memoFor(*look.face, run[0].script);
    if (memo == nullptr || !memo->shape(codes_, ligatures, harfBuzz_, runGlyphs_)) {
        harfBuzz_.shape(*look.face, run[0].script, codes_, ligatures, runGlyphs_);
    }

    const auto inPixels = [scale = look.size * look.face->emsPerUnit()](hb_position_t units) {
        return static_cast<float>(units * scale);
    };
    const float extra = look.thicken ? look.size * thickening : 0;
    std::size_t start = 0;
    for (auto glyph = runGlyphs_.begin(), last = runGlyphs_.end(); glyph != last;) {
        auto next = glyph + 1;
        while (next != last && next->cluster <= start) {
            ++next;
        }
        const std::size_t stop = next != last ? std::min<std::size_t>(next->cluster, run.size()) : run.size();
        const bool hasInk = run[start].kind == Kind::Ink ||
                            std::ranges::count(run.subspan(start, stop - start), Kind::Ink, &Character::kind) > 0;
        float pen = 0;
        for (; glyph != next; ++glyph) {
            if (hasInk) {
                ShapedGlyph& shaped = glyphs_.emplace_back();
                shaped.id = glyph->id;
                shaped.first = static_cast<std::uint32_t>(first + start);
                shaped.last = static_cast<std::uint32_t>(first + stop - 1);
                shaped.offset = {pen + inPixels(glyph->offset.x) + extra / 2, -inPixels(glyph->offset.y)};
            }
            pen += inPixels(glyph->advance);
        }
        shareAdvance(run.subspan(start, stop - start), pen != 0 ? pen + extra : 0);
        start = stop;
    }
}

WordMemo* Shaper::memoFor(const FontFace& face, hb_script_t script) {
    if (script != HB_SCRIPT_LATIN && script != HB_SCRIPT_COMMON && script != HB_SCRIPT_CYRILLIC &&
        script != HB_SCRIPT_GREEK) {
        return nullptr;
    }
    auto use = uses_.find({&face, script});
    if (use == uses_.end()) {
        std::erase_if(uses_, [](const auto& entry) { return entry.second.identity.expired(); });
        use = uses_.emplace(std::pair(&face, script), Use{face.weak_from_this()}).first;
    }
    Use& known = use->second;
    if (!known.memo && ++known.runs == runsBeforeMemo) {
        known.memo.emplace(face, script, harfBuzz_);
    }
    return known.memo ? &*known.memo : nullptr;
}

} // namespace hibana
