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
    /// The first face, read in place from bytes that last as long as the program.
    [[nodiscard]] static Pointer borrow(std::span<const unsigned char> bytes);

    /// What all the faces that were made from one share.
    using File = std::shared_ptr<HbPointer<hb_face_t>>;

    /// Of `axes` it takes the values, for those that the file has.
    FontFace(File file, std::span<const FontAxis> axes, bool smooth)
        : file_(std::move(file)), reading_(file_->get(), axes), smooth_(smooth) {}

    /// Gives the file of `fresh` to all that share this one's. Each takes it up in `followFile`.
    void replaceFile(const FontFace& fresh) const { file_->reset(hb_face_reference(fresh.face())); }
    void followFile() const {
        if (face() != file_->get()) [[unlikely]] {
            reading_ = Reading(file_->get(), reading_.axes);
        }
    }

    [[nodiscard]] Pointer withAxis(std::string_view tag, float value) const;
    [[nodiscard]] Pointer withoutSmoothing() const { return std::make_shared<FontFace>(file_, axes(), false); }

    /// In font units.
    [[nodiscard]] hb_font_t* font() const { return reading_.font.get(); }
    /// Measures are doubles, so that those which should be whole pixels are.
    [[nodiscard]] double emsPerUnit() const { return reading_.emsPerUnit; }
    /// In ems above and below the baseline, with half the line gap each.
    [[nodiscard]] double ascent() const { return reading_.ascent; }
    [[nodiscard]] double descent() const { return reading_.descent; }
    /// In ems.
    [[nodiscard]] double spaceWidth() const { return reading_.spaceWidth; }
    [[nodiscard]] bool isSmooth() const { return smooth_; }
    [[nodiscard]] const std::vector<FontAxis>& axes() const { return reading_.axes; }
    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool isSameTypefaceAs(const FontFace& other) const { return file_ == other.file_; }

    [[nodiscard]] bool has(char32_t character) const {
        return character < reading_.hasAscii.size() ? reading_.hasAscii[character] : reading_.glyphOf(character) != 0;
    }

private:
    /// All that follows from the file and the axes.
    struct Reading {
        Reading(hb_face_t* face, std::span<const FontAxis> wanted);

        [[nodiscard]] hb_codepoint_t glyphOf(char32_t character) const;

        HbPointer<hb_font_t> font;
        std::vector<FontAxis> axes;
        std::bitset<128> hasAscii;
        double emsPerUnit;
        double ascent = 0.8;
        double descent = 0.2;
        double spaceWidth = 0.25;
    };

    [[nodiscard]] hb_face_t* face() const { return hb_font_get_face(font()); }

    File file_;
    mutable Reading reading_;
    bool smooth_;
};

} // namespace hibana
