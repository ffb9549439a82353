#pragma once

#include "support/studio.hpp"

namespace test {

/// A font that make_fonts.py built.
inline std::filesystem::path fontFile(const char* name) { return std::filesystem::path(TEST_FONTS) / name; }

/// Blocks at size 20: letters advance 10, CJK characters 20, and a line is 24.
inline TextStyle blocks(const char* name = "blocks.ttf") { return {.size = 20, .font = Font::load(fontFile(name))}; }

/// For laying out text with no graphics.
struct Page {
    TextBlock lay(std::string_view text, Vec2 box = {}, TextFormat format = TextFormat::Plain) {
        TextBlock block(typesetter, {}, style);
        block.setText(text, format);
        block.setBox(box);
        return block;
    }

    /// Its lines, with a bar between them.
    static std::string linesOf(const TextBlock& block) {
        std::string shown;
        for (const TextLine& line : block.lines()) {
            shown += concat(&line == block.lines().data() ? "" : "|",
                            std::string_view(block.plainText()).substr(line.begin, line.end - line.begin));
        }
        return shown;
    }
    std::string wrapped(std::string_view text, float width) { return linesOf(lay(text, {width, 0})); }

    App app = blindApp().build();
    Typesetter& typesetter = app.get<Typesetter>();
    TextStyle style = blocks();
};

/// The box around all that is not black.
inline Rect inkBox(const Image& image) {
    std::vector<Vec2> corners;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y) != black) {
                corners.insert(corners.end(), {{x, y}, {x + 1, y + 1}});
            }
        }
    }
    return Rect::around(corners);
}

} // namespace test
