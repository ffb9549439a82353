#include "text/font_face.hpp"

#include <hibana/core/error.hpp>

#include <span>

namespace hibana {
namespace {

hb_font_t* createFont(const std::string& bytes) {
    hb_blob_t* blob =
        hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* face = hb_face_create(blob, 0);
    hb_font_t* font = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return font;
}

bool hasOutlines(const hb_face_t* face) {
    unsigned bytes = 0;
    for (const char* name : {"glyf", "CFF ", "CFF2"}) {
        hb_blob_t* table = hb_face_reference_table(face, hb_tag_from_string(name, 4));
        bytes += hb_blob_get_length(table);
        hb_blob_destroy(table);
    }
    return bytes > 0;
}

} // namespace

FontFace::FontFace(std::string bytes) : bytes_(std::move(bytes)), font_(createFont(bytes_), hb_font_destroy) {
    const hb_face_t* face = hb_font_get_face(font());
    if (hb_face_get_glyph_count(face) == 0 || !hasOutlines(face)) {
        throw Error("it is not a TrueType or OpenType font with outlines, or it is damaged or cut short");
    }
    emsPerUnit_ = 1 / static_cast<float>(hb_face_get_upem(face));
    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(font(), HB_DIRECTION_LTR, &extents);
    baseline_ = (static_cast<float>(extents.ascender) + static_cast<float>(extents.line_gap) / 2) * emsPerUnit_;
    lineHeight_ = static_cast<float>(extents.ascender - extents.descender + extents.line_gap) * emsPerUnit_;
}

Vec2 FontFace::shape(std::string_view text, std::vector<PlacedGlyph>& glyphs) const {
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    unsigned count = 0;
    hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    for (hb_glyph_info_t& character : std::span(infos, count)) {
        character.codepoint = character.codepoint < ' ' ? ' ' : character.codepoint;
    }
    // Left unset, the language would come from the process locale.
    hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(font(), buffer.get(), nullptr, 0);

    infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    glyphs.clear();
    std::int64_t pen = 0;
    for (unsigned i = 0; i < count; ++i) {
        const Vec2 offset{pen + positions[i].x_offset, -positions[i].y_offset};
        glyphs.push_back({infos[i].codepoint, offset * emsPerUnit_ + Vec2{0, baseline_}});
        pen += positions[i].x_advance;
    }
    return {static_cast<float>(pen) * emsPerUnit_, lineHeight_};
}

} // namespace hibana
