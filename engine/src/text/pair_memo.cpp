#include "text/pair_memo.hpp"

#include "text/font_lookups.hpp"

#include <hb-aat.h>
#include <hb-ot.h>

#include <algorithm>
#include <string_view>

namespace hibana {
namespace {

HbPointer<hb_set_t> newSet() { return {hb_set_create(), hb_set_destroy}; }

HbPointer<hb_set_t> substitutionsFor(hb_face_t* face, std::initializer_list<const char*> features) {
    std::vector<hb_tag_t> tags(features.size() + 1, HB_TAG_NONE);
    std::ranges::transform(features, tags.begin(), [](const char* name) { return hb_tag_from_string(name, 4); });
    HbPointer<hb_set_t> lookups = newSet();
    hb_ot_layout_collect_lookups(face, HB_OT_TAG_GSUB, nullptr, nullptr, tags.data(), lookups.get());
    return lookups;
}

/// HarfBuzz plans for these always, but applies them only around U+2044, which is not plain.
HbPointer<hb_set_t> substitutionsOnlyForFractions(hb_face_t* face) {
    HbPointer<hb_set_t> lookups = substitutionsFor(face, {"frac", "numr", "dnom"});
    hb_set_subtract(lookups.get(), substitutionsFor(face, {"rvrn", "ltra", "ltrm", "rand", "ccmp", "locl", "rlig",
                                                           "calt", "clig", "liga", "rclt"})
                                       .get());
    return lookups;
}

bool reachesAcrossSpace(hb_font_t* font, hb_tag_t table, unsigned lookup) {
    hb_face_t* face = hb_font_get_face(font);
    const auto read = newSet();
    hb_ot_layout_lookup_collect_glyphs(face, table, lookup, read.get(), read.get(), read.get(), nullptr);
    hb_codepoint_t space = 0;
    return hb_font_get_nominal_glyph(font, ' ', &space) == 0 || hb_set_has(read.get(), space) != 0 ||
           skipsBaseGlyphs(face, table, lookup);
}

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
    hb_set_subtract(substitutions_.get(), substitutionsOnlyForFractions(tables).get());
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(substitutions_.get(), &lookup) != 0;) {
        const Rewrite& rewrite = rewrites_.emplace_back(Rewrite{newSet(), newSet()});
        hb_ot_layout_lookup_collect_glyphs(tables, HB_OT_TAG_GSUB, lookup, nullptr, rewrite.from.get(), nullptr,
                                           rewrite.to.get());
        reachesAcrossSpaces_ = reachesAcrossSpaces_ || reachesAcrossSpace(face.font(), HB_OT_TAG_GSUB, lookup);
    }

    // Random alternates follow one sequence through the whole run.
    reachesAcrossSpaces_ = reachesAcrossSpaces_ || hb_set_is_empty(substitutionsFor(tables, {"rand"}).get()) == 0;

    const auto placements = newSet();
    hb_ot_shape_plan_collect_lookups(plan.get(), HB_OT_TAG_GPOS, placements.get());
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(placements.get(), &lookup) != 0;) {
        if (!placesByPairs(tables, lookup)) {
            hb_ot_layout_lookup_collect_glyphs(tables, HB_OT_TAG_GPOS, lookup, nullptr, placedByContext_.get(), nullptr,
                                               nullptr);
            reachesAcrossSpaces_ = reachesAcrossSpaces_ || reachesAcrossSpace(face.font(), HB_OT_TAG_GPOS, lookup);
        }
    }
    // Apple's tables are state machines, which say nothing of what they may do. Nor do the lookups above describe a
    // font that HarfBuzz hands to another shaper, such as Graphite.
    const char* shaper = hb_shape_plan_get_shaper(plan.get());
    if (shaper == nullptr || std::string_view(shaper) != "ot" || hb_aat_layout_has_substitution(tables) != 0 ||
        hb_aat_layout_has_positioning(tables) != 0) {
        hb_set_add_range(placedByContext_.get(), 0, 0xFFFF);
    }
}

void PairMemo::learn(hb_codepoint_t code, HarfBuzzRun& harfBuzz) {
    Single& single = singles_[code];
    single.state = State::Special;
    hb_font_t* font = face_.font();
    if (!standsAlone(code) || hb_font_get_nominal_glyph(font, code, &single.id) == 0 ||
        hb_set_has(placedByContext_.get(), single.id) != 0 ||
        hb_ot_layout_get_glyph_class(hb_font_get_face(font), single.id) > HB_OT_LAYOUT_GLYPH_CLASS_BASE_GLYPH) {
        return;
    }
    single.advance = hb_font_get_glyph_h_advance(font, single.id);
    harfBuzz.shape(face_, script_, {&code, 1}, true, probe_);

    if (probe_ == std::vector{RunGlyph{single.id, 0, single.advance}} && admit(single.id)) {
        single.pairs = std::make_unique<std::array<Pair, codeLimit>>();
        single.state = State::Plain;
    }
}

bool PairMemo::admit(hb_codepoint_t glyph) {
    const auto reachable = newSet();
    hb_set_set(reachable.get(), plainGlyphs_.get());
    hb_set_add(reachable.get(), glyph);
    const unsigned given = hb_set_get_population(reachable.get());
    hb_ot_layout_lookups_substitute_closure(hb_font_get_face(face_.font()), substitutions_.get(), reachable.get());

    // A substitution shows in the closure as a new glyph, unless it turns plain glyphs into plain ones.
    const auto reads = [glyph](const Rewrite& rule) {
        return rule.readsPlain || hb_set_has(rule.from.get(), glyph) != 0;
    };
    const auto writes = [glyph](const Rewrite& rule) {
        return rule.writesPlain || hb_set_has(rule.to.get(), glyph) != 0;
    };
    if (hb_set_get_population(reachable.get()) != given ||
        std::ranges::any_of(rewrites_, [&](const Rewrite& rule) { return reads(rule) && writes(rule); })) {
        return false;
    }
    for (Rewrite& rule : rewrites_) {
        rule.readsPlain = reads(rule);
        rule.writesPlain = writes(rule);
    }
    hb_set_add(plainGlyphs_.get(), glyph);
    return true;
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
    const bool isAllOfIt = probe_[0] == RunGlyph{left.id, 0, left.advance + pair.first} &&
                           probe_[1] == RunGlyph{right.id, 1, right.advance + pair.second, {pair.shift, 0}};
    return isAllOfIt ? pair : Pair{.state = State::Special};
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
