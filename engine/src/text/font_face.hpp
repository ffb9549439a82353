#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/text/font.hpp>

#include <hb.h>

#include <bitset>

namespace hibana {

template <class T>
using HbPointer = std::unique_ptr<T, void (*)(T*)>;

/// One face of a font file, at one setting of its axes, as HarfBuzz reads it.
class FontFace : Pinned, public std::enable_shared_from_this<FontFace> {
public:
    using Pointer = std::shared_ptr<const FontFace>;

    /// Throws, giving only the cause, unless the bytes hold a font with outlines at that index.
    [[nodiscard]] static Pointer read(std::string bytes, int index);

    FontFace(hb_face_t* face, std::vector<FontAxis> axes, bool smooth);

    [[nodiscard]] Pointer withAxis(std::string_view tag, float value) const;
    [[nodiscard]] Pointer withoutSmoothing() const { return std::make_shared<FontFace>(face(), axes_, false); }

    /// In font units.
    [[nodiscard]] hb_font_t* font() const { return font_.get(); }
    /// Measures are doubles, so that those which should be whole pixels are.
    [[nodiscard]] double emsPerUnit() const { return emsPerUnit_; }
    /// In ems above and below the baseline, with half the line gap each.
    [[nodiscard]] double ascent() const { return ascent_; }
    [[nodiscard]] double descent() const { return descent_; }
    /// In ems.
    [[nodiscard]] double spaceWidth() const { return spaceWidth_; }
    [[nodiscard]] bool isSmooth() const { return smooth_; }
    [[nodiscard]] const std::vector<FontAxis>& axes() const { return axes_; }
    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool isSameTypefaceAs(const FontFace& other) const { return face() == other.face(); }

    [[nodiscard]] bool has(char32_t character) const {
        return character < hasAscii_.size() ? hasAscii_[character] : glyphOf(character) != 0;
    }

private:
    [[nodiscard]] hb_face_t* face() const { return hb_font_get_face(font()); }
    [[nodiscard]] hb_codepoint_t glyphOf(char32_t character) const;

    HbPointer<hb_font_t> font_;
    std::vector<FontAxis> axes_;
    std::bitset<128> hasAscii_;
    double emsPerUnit_ = 0;
    double ascent_ = 0.8;
    double descent_ = 0.2;
    double spaceWidth_ = 0.25;
    bool smooth_;
};

} // namespace hibana
