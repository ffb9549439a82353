#include "text/font_face.hpp"

#include <hibana/core/error.hpp>

#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace hibana {
namespace {

bool hasAnyTable(const hb_face_t* face, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [face](const char* name) {
        const HbPointer<hb_blob_t> table(hb_face_reference_table(face, hb_tag_from_string(name, 4)), hb_blob_destroy);
        return hb_blob_get_length(table.get()) > 0;
    });
}

std::vector<FontAxis> axesOf(hb_face_t* face) {
    std::array<hb_ot_var_axis_info_t, 64> infos{};
    unsigned count = infos.size();
    hb_ot_var_get_axis_infos(face, 0, &count, infos.data());
    std::vector<FontAxis> axes;
    for (const hb_ot_var_axis_info_t& info : std::span(infos).first(count)) {
        std::string tag(4, ' ');
        hb_tag_to_string(info.tag, tag.data());
        axes.push_back({tag, info.min_value, info.default_value, info.max_value});
    }
    return axes;
}

FontFace::Pointer faceIn(hb_blob_t* blob, int index) {
    const auto wanted = static_cast<unsigned>(index);
    if (const unsigned count = hb_face_count(blob); count > 0 && wanted >= count) {
        throw Error("it has no face ", index, "; its faces are numbered from 0 to ", count - 1);
    }
    HbPointer<hb_face_t> face(hb_face_create(blob, wanted), hb_face_destroy);
    const bool hasOutlines = hasAnyTable(face.get(), {"glyf", "CFF ", "CFF2"});
    if (!hasOutlines && hasAnyTable(face.get(), {"CBDT", "EBDT", "sbix"})) {
        throw Error("it has only bitmaps, as colour emoji fonts do; use a font with outlines");
    }
    if (!hasOutlines || hb_face_get_glyph_count(face.get()) == 0) {
        throw Error("it is not a TrueType or OpenType font with outlines, or it is damaged or cut short");
    }
    return std::make_shared<FontFace>(std::make_shared<HbPointer<hb_face_t>>(std::move(face)),
                                      std::span<const FontAxis>(), true);
}

} // namespace

FontFace::Pointer FontFace::read(std::string bytes, int index) {
    if (bytes.starts_with("wOF")) {
        throw Error("it is a WOFF web font; convert it to TTF or OTF");
    }
    auto* owned = new std::string(std::move(bytes));
    const HbPointer<hb_blob_t> blob(hb_blob_create(owned->data(), static_cast<unsigned>(owned->size()),
                                                   HB_MEMORY_MODE_READONLY, owned,
                                                   [](void* done) { delete static_cast<std::string*>(done); }),
                                    hb_blob_destroy);
    return faceIn(blob.get(), index);
}

FontFace::Pointer FontFace::borrow(std::span<const unsigned char> bytes) {
    const HbPointer<hb_blob_t> blob(hb_blob_create(reinterpret_cast<const char*>(bytes.data()),
                                                   static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY,
                                                   nullptr, nullptr),
                                    hb_blob_destroy);
    return faceIn(blob.get(), 0);
}

FontFace::Reading::Reading(hb_face_t* face, std::span<const FontAxis> wanted)
    : font(hb_font_create(face), hb_font_destroy), axes(axesOf(face)), emsPerUnit(1.0 / hb_face_get_upem(face)) {
    std::vector<float> values;
    for (FontAxis& axis : axes) {
        if (const auto given = std::ranges::find(wanted, axis.tag, &FontAxis::tag); given != wanted.end()) {
            axis.value = std::fmin(std::fmax(given->value, axis.lowest), axis.highest);
        }
        values.push_back(axis.value);
    }
    if (!values.empty()) {
        hb_font_set_var_coords_design(font.get(), values.data(), static_cast<unsigned>(values.size()));
    }
    const auto inEms = [this](hb_position_t units) { return units * emsPerUnit; };
    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(font.get(), HB_DIRECTION_LTR, &extents);
    if (const double halfGap = std::max(inEms(extents.line_gap), 0.0) / 2; extents.ascender > extents.descender) {
        ascent = inEms(extents.ascender) + halfGap;
        descent = -inEms(extents.descender) + halfGap;
    }
    for (char32_t character = 0; character < hasAscii.size(); ++character) {
        hasAscii[character] = glyphOf(character) != 0;
    }
    if (const double space = inEms(hb_font_get_glyph_h_advance(font.get(), glyphOf(' '))); hasAscii[' '] && space > 0) {
        spaceWidth = space;
    }
}

FontFace::Pointer FontFace::withAxis(std::string_view tag, float value) const {
    std::vector<FontAxis> axes = reading_.axes;
    const auto axis = std::ranges::find(axes, tag, &FontAxis::tag);
    if (axis == axes.end()) {
        throw Error("the font ", name(), " has no axis ", tag, "; ",
                    axes.empty() ? "it is not variable"
                                 : "its axes are " + commaList(axes, [](const FontAxis& each) { return each.tag; }));
    }
    axis->value = value;
    return std::make_shared<FontFace>(file_, axes, smooth_);
}

std::string FontFace::name() const {
    std::array<char, 256> text{};
    unsigned size = text.size();
    hb_ot_name_get_utf8(face(), HB_OT_NAME_ID_FULL_NAME, HB_LANGUAGE_INVALID, &size, text.data());
    return {text.data(), size};
}

hb_codepoint_t FontFace::Reading::glyphOf(char32_t character) const {
    hb_codepoint_t glyph = 0;
    hb_font_get_nominal_glyph(font.get(), character, &glyph);
    return glyph;
}

} // namespace hibana
