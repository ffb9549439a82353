#pragma once

#include <hb.h>

#include <cstdint>

namespace hibana {

/// One code point on its way through layout.
struct Character {
    enum class Kind : std::uint8_t {
        Ink,
        /// It hangs past the end of a line that wraps there.
        Space,
        /// Takes no room and has no glyph.
        Hidden,
        Tab,
        Image,
        LineEnd,
    };

    char32_t code = 0;
    /// Its first byte in the plain text.
    std::uint32_t offset = 0;
    std::uint32_t look = 0;
    hb_script_t script = HB_SCRIPT_COMMON;
    /// A ligature's is shared among its graphemes.
    float advance = 0;
    Kind kind = Kind::Ink;
    bool startsGrapheme = true;
    bool mayBreakBefore = false;
    /// No font has it, so it shows as the placeholder.
    bool missing = false;
    bool rightToLeft = false;

    [[nodiscard]] bool isBlank() const { return kind == Kind::Space || kind == Kind::Tab; }
};

} // namespace hibana
