#pragma once

#include "text/font_face.hpp"

#include <hibana/core/vec2.hpp>

namespace hibana {

/// A glyph as HarfBuzz placed it, in font units.
struct RunGlyph {
    std::uint32_t id = 0;
    /// The first of the code points that it stands for.
    std::uint32_t cluster = 0;
    hb_position_t advance = 0;
    /// Up is positive.
    Vec2i offset{};

    bool operator==(const RunGlyph&) const = default;
};

/// Shapes code points of one script in one face.
class HarfBuzzRun {
public:
    [[nodiscard]] hb_segment_properties_t propertiesOf(hb_script_t script) const;
    /// Replaces `glyphs`. Their clusters rise; within one, they go from left to right.
    void shape(const FontFace& face, hb_script_t script, std::span<const hb_codepoint_t> codes, bool ligatures,
               std::vector<RunGlyph>& glyphs);

private:
    HbPointer<hb_buffer_t> buffer_{hb_buffer_create(), hb_buffer_destroy};
    /// Left unset, the language would come from the process locale.
    hb_language_t language_ = hb_language_from_string("und", -1);
};

} // namespace hibana
