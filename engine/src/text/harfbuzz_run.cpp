#include "text/harfbuzz_run.hpp"

#include <array>

namespace hibana {

hb_segment_properties_t HarfBuzzRun::propertiesOf(hb_script_t script) const {
    const bool rightToLeft = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
    return {rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR, script, language_, nullptr, nullptr};
}

void HarfBuzzRun::shape(const FontFace& face, hb_script_t script, std::span<const hb_codepoint_t> codes, bool ligatures,
                        std::vector<RunGlyph>& glyphs) {
    static constexpr std::array<hb_feature_t, 2> noLigatures{
        {{HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U}, {HB_TAG('c', 'l', 'i', 'g'), 0, 0, ~0U}}};
    hb_buffer_t* buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, codes.data(), static_cast<int>(codes.size()), 0, -1);
    const hb_segment_properties_t properties = propertiesOf(script);
    hb_buffer_set_segment_properties(buffer, &properties);
    hb_shape(face.font(), buffer, noLigatures.data(), ligatures ? 0 : unsigned{noLigatures.size()});
    if (properties.direction == HB_DIRECTION_RTL) {
        hb_buffer_reverse_clusters(buffer);
    }

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    glyphs.resize(count);
    for (unsigned i = 0; i < count; ++i) {
        glyphs[i] = {
            infos[i].codepoint, infos[i].cluster, places[i].x_advance, {places[i].x_offset, places[i].y_offset}};
    }
}

} // namespace hibana
