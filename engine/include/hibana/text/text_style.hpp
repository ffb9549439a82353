#pragma once

#include <hibana/core/color.hpp>
#include <hibana/render/texture.hpp>
#include <hibana/text/font.hpp>

namespace hibana {

/// Where lines may break, in a box that has a width.
enum class Wrapping : std::uint8_t {
    /// Between words and between CJK characters, by Unicode's rules. A word too long for a line breaks anywhere.
    Word,
    /// Between any letters too. Punctuation still stays with its neighbour.
    Character,
    Off,
};

/// A border around each letter.
struct TextOutline {
    Color color = colors::black;
    /// How far it reaches past the letters, in logical pixels. It takes no room in the layout.
    float width = 0;

    bool operator==(const TextOutline&) const = default;
};

/// A copy of the text, drawn under it.
struct TextShadow {
    Color color{0, 0, 0, 0.6f};
    /// There is no shadow while this is zero.
    Vec2 offset{};

    bool operator==(const TextShadow&) const = default;
};

/// What the markup `[img=name]` shows.
struct InlineImage {
    std::string name{};
    Texture texture{};

    bool operator==(const InlineImage&) const = default;
};

/// How a text looks, and how it is laid out.
struct TextStyle {
    /// The em, in logical pixels.
    float size = 16;
    Color color{};
    Font font{};
    bool bold = false;
    bool italic = false;
    TextOutline outline{};
    TextShadow shadow{};
    /// The share of the spare room that goes to the left of each line, and above the text: 0.5 centres.
    Vec2 align{};
    /// Times the font's own distance between lines.
    float lineSpacing = 1;
    /// Logical pixels between characters. Any but zero turns ligatures off.
    float letterSpacing = 0;
    /// The spaces from one tab stop to the next.
    int tabSize = 4;
    Wrapping wrapping = Wrapping::Word;
    /// Text past this many lines, or past the box's width, gives way to an ellipsis. 0 is no limit.
    int maxLines = 0;
    std::vector<InlineImage> images{};

    bool operator==(const TextStyle&) const = default;
};

} // namespace hibana
