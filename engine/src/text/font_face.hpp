#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/text/text_line.hpp>

#include <hb.h>

#include <memory>
#include <string_view>
#include <vector>

namespace hibana {

/// A font file, as HarfBuzz reads and shapes it.
class FontFace : Pinned {
public:
    /// Throws, giving only the cause, unless the bytes are a font with outlines.
    explicit FontFace(std::string bytes);

    /// In font units.
    [[nodiscard]] hb_font_t* font() const { return font_.get(); }
    [[nodiscard]] float emsPerUnit() const { return emsPerUnit_; }

    /// Replaces `glyphs` with those of one line of UTF-8, placed in ems from the line's top left corner. Returns the
    /// line's size in ems.
    Vec2 shape(std::string_view text, std::vector<PlacedGlyph>& glyphs) const;

private:
    std::string bytes_;
    std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font_;
    float emsPerUnit_ = 0;
    float baseline_ = 0;
    float lineHeight_ = 0;
};

} // namespace hibana
