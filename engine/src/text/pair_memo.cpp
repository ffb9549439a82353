#include "text/pair_memo.hpp"

#include <hb-aat.h>
#include <hb-ot.h>

#include <utility>

namespace hibana {
namespace {

HbPointer<hb_set_t> newSet() { return {hb_set_create(), hb_set_destroy}; }

} // namespace

PairMemo::PairMemo(const FontFace& face, hb_script_t script, HarfBuzzRun& harfBuzz) : face_(face), script_(script) {
    hb_face_t* tables = hb_font_get_face(face.font());
    const hb_segment_properties_t properties = harfBuzz.propertiesOf(script);
    unsigned axes = 0;
    const int* coordinates = hb_font_get_var_coords_normalized(face.font(), &axes);
    const HbPointer<hb_shape_plan_t> plan(
        hb_shape_plan_create_cached2(tables, &properties, nullptr, 0, coordinates, axes, nullptr),
        hb_shape_plan_destroy);
    hb_ot_shape_plan_collect_lookups(plan.get(), HB_OT_TAG_GSUB, substitutions_.get());

    const auto placements = newSet();
    hb_ot_shape_plan_collect_lookups(plan.get(), HB_OT_TAG_GPOS, placements.get());
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(placements.get(), &lookup) != 0;) {
        const auto context = newSet();
        const auto placed = newSet();
        hb_ot_layout_lookup_collect_glyphs(tables, HB_OT_TAG_GPOS, lookup, context.get(), placed.get(), context.get(),
                                           nullptr);
        if (hb_set_is_empty(context.get()) == 0) {
            hb_set_union(placedByContext_.get(), placed.get());
        }
    }
    const std::array<hb_tag_t, 2> kerning{HB_TAG('k', 'e', 'r', 'n'), HB_TAG_NONE};
    hb_set_clear(placements.get());
    hb_ot_layout_collect_lookups(tables, HB_OT_TAG_GPOS, nullptr, nullptr, kerning.data(), placements.get());
    kernsByGpos_ = hb_set_is_empty(placements.get()) == 0;
    // Apple's tables are state machines, which say nothing of what they may do.
    if (hb_aat_layout_has_substitution(tables) != 0 || hb_aat_layout_has_positioning(tables) != 0) {
        hb_set_add_range(placedByContext_.get(), 0, 0xFFFF);
    }
}

void PairMemo::learn(hb_codepoint_t code, HarfBuzzRun& harfBuzz) {
    Single& single = singles_[code];
    single.state = State::Special;
    hb_font_t* font = face_.font();
    hb_face_t* tables = hb_font_get_face(font);
    const bool isMark = (code >= 0x300 && code < 0x370) || (code >= 0x483 && code < 0x48A);
    if (isMark || hb_font_get_nominal_glyph(font, code, &single.id) == 0 ||
        hb_set_has(placedByContext_.get(), single.id) != 0 ||
        hb_ot_layout_get_glyph_class(tables, single.id) > HB_OT_LAYOUT_GLYPH_CLASS_BASE_GLYPH) {
        return;
    }
    single.advance = hb_font_get_glyph_h_advance(font, single.id);
    harfBuzz.shape(face_, script_, {&code, 1}, true, probe_);

    const auto reachable = newSet();
    hb_set_set(reachable.get(), plainGlyphs_.get());
    hb_set_add(reachable.get(), single.id);
    const unsigned given = hb_set_get_population(reachable.get());
    hb_ot_layout_lookups_substitute_closure(tables, substitutions_.get(), reachable.get());
    if (probe_ == std::vector{RunGlyph{single.id, 0, single.advance}} &&
        hb_set_get_population(reachable.get()) == given) {
        hb_set_add(plainGlyphs_.get(), single.id);
        single.pairs = std::make_unique<std::array<Pair, codeLimit>>();
        single.state = State::Plain;
    }
}

PairMemo::Pair PairMemo::learn(hb_codepoint_t first, hb_codepoint_t second, HarfBuzzRun& harfBuzz) {
    harfBuzz.shape(face_, script_, std::array{first, second}, true, probe_);
    if (probe_.size() != 2) {
        return {.state = State::Special};
    }
    const Single& left = singles_[first];
    const Single& right = singles_[second];
    const auto gain = [](std::int64_t now, std::int64_t before) { return static_cast<std::int16_t>(now - before); };
    const Pair pair{gain(probe_[0].advance, left.advance), gain(probe_[1].advance, right.advance),
                    gain(probe_[1].offset.x, 0), State::Plain};
    // A GPOS pair that moves its second glyph also keeps that one out of the next pair. A kern table's does not.
    const bool takesSecond = (pair.second != 0 || pair.shift != 0) && kernsByGpos_;
    const bool isAllOfIt = probe_[0] == RunGlyph{left.id, 0, left.advance + pair.first} &&
                           probe_[1] == RunGlyph{right.id, 1, right.advance + pair.second, {pair.shift, 0}};
    return isAllOfIt && !takesSecond ? pair : Pair{.state = State::Special};
}

bool PairMemo::shape(std::span<const hb_codepoint_t> codes, HarfBuzzRun& harfBuzz, std::vector<RunGlyph>& glyphs) {
    glyphs.resize(codes.size());
    for (std::uint32_t i = 0; i < codes.size(); ++i) {
        const hb_codepoint_t code = codes[i];
        if (code >= codeLimit) {
            return false;
        }
        const Single& single = singles_[code];
        if (single.state == State::Unknown) [[unlikely]] {
            learn(code, harfBuzz);
        }
        if (single.state != State::Plain) {
            return false;
        }
        Pair pair;
        if (i > 0) {
            Pair& known = (*singles_[codes[i - 1]].pairs)[code];
            if (known.state == State::Unknown) [[unlikely]] {
                known = learn(codes[i - 1], code, harfBuzz);
            }
            if (known.state != State::Plain) {
                return false;
            }
            pair = known;
            glyphs[i - 1].advance += pair.first;
        }
        glyphs[i] = {single.id, i, single.advance + pair.second, {pair.shift, 0}};
    }
    return true;
}

} // namespace hibana
