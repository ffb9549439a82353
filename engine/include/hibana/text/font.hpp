#pragma once

#include <filesystem>
#include <memory>

namespace hibana {

class FontFace;

/// A shared handle to a typeface, at no size in particular. Any app can draw it.
class Font {
public:
    static constexpr std::uintmax_t largestFile = std::uintmax_t{256} << 20U;

    /// An empty handle, which stands for the built-in font.
    Font() = default;

    /// Reads a TrueType or OpenType font. Throws an error that names the file and the cause.
    [[nodiscard]] static Font load(const std::filesystem::path& file);

    explicit operator bool() const { return face_ != nullptr; }
    /// How many handles share the font.
    [[nodiscard]] long useCount() const { return face_.use_count(); }

    bool operator==(const Font&) const = default;

private:
    friend class GlyphAtlas;

    std::shared_ptr<const FontFace> face_;
};

} // namespace hibana
