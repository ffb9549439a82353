#pragma once

#include <hibana/core/utf8_path.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hibana {

struct FontChain;

/// One way in which a variable font varies.
struct FontAxis {
    /// Four letters, such as "wght".
    std::string tag{};
    float lowest = 0;
    float value = 0;
    float highest = 0;
};

/// A shared handle to a typeface and its fallbacks, at no size in particular. Any app can draw it. Only hot reload
/// changes it: the `with` functions give a new font, which shares the file's bytes.
class Font {
public:
    /// In bytes.
    static constexpr std::uintmax_t largestFile = std::uintmax_t{256} << 20U;

    /// An empty handle, which stands for the built-in font wherever a font is taken.
    Font() = default;

    /// Reads a TrueType or OpenType font, or one of a collection. Throws an error that names the file and the cause.
    [[nodiscard]] static Font load(const FilePath& file, int index = 0);
    /// The same from a copy of the bytes.
    [[nodiscard]] static Font fromMemory(std::span<const std::byte> bytes, int index = 0);

    /// Characters that this font and its earlier fallbacks lack come from `fallback`.
    [[nodiscard]] Font withFallback(const Font& fallback) const;
    /// Sets an axis of a variable font, within its range. Throws, listing the axes, if there is none with that tag.
    [[nodiscard]] Font withAxis(std::string_view tag, float value) const;
    /// Gives the faces for bold and italic text. Without one, bold is a variable font's heavier weight or else
    /// thickened, and italic is slanted.
    [[nodiscard]] Font withStyles(const Font& bold, const Font& italic = {}, const Font& boldItalic = {}) const;
    /// For pixel fonts: each pixel is all ink or none, and glyphs lie on whole pixels.
    [[nodiscard]] Font withoutSmoothing() const;

    /// The full name that the file gives; perhaps empty.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::vector<FontAxis> axes() const;
    /// Whether it or a fallback has the character.
    [[nodiscard]] bool has(char32_t character) const;

    explicit operator bool() const { return chain_ != nullptr; }
    /// How many handles share the font.
    [[nodiscard]] long useCount() const { return chain_.use_count(); }

    bool operator==(const Font&) const = default;

private:
    friend class Assets;
    friend class CharacterReader;

    explicit Font(FontChain chain);
    [[nodiscard]] FontChain chain() const;
    /// Gives its first typeface that of `fresh`, in every font that was made from it too.
    void replaceWith(const Font& fresh) const;

    std::shared_ptr<const FontChain> chain_;
};

} // namespace hibana
