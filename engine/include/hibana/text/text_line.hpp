#pragma once

#include <hibana/render/render_queue.hpp>
#include <hibana/text/font.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace hibana {

class GlyphAtlas;

struct PlacedGlyph {
    std::uint32_t id = 0;
    /// Its origin on the baseline, in ems from the line's top left corner.
    Vec2 origin{};
};

/// One line of text, shaped when it changes and rasterised at the size at which it reaches the screen. Text nodes
/// and widgets are fronts on it. It must not outlive its atlas.
class TextLine {
public:
    static constexpr float defaultFontSize = 16;

    explicit TextLine(GlyphAtlas& atlas, std::string_view text = {});

    [[nodiscard]] const std::string& text() const { return text_; }
    /// UTF-8. Invalid bytes show as U+FFFD, and line breaks and other control characters as spaces.
    void setText(std::string_view text);

    [[nodiscard]] const Font& font() const { return font_; }
    void setFont(Font font);

    [[nodiscard]] float fontSize() const { return fontSize_; }
    /// The em, in logical pixels. Throws if negative or not finite.
    void setFontSize(float size);

    /// The advance of the text by the font's line height.
    [[nodiscard]] Vec2 size() const { return sizeInEms_ * fontSize_; }

    /// `transform` places the line's top left corner.
    void draw(RenderQueue& queue, const Affine& transform, const Color& color);

private:
    struct GlyphSprite {
        Texture texture;
        /// In pixels of the rasterised size.
        Vec2 corner{};
    };

    void shape();
    void rasterize(int sizeInQuarters);

    GlyphAtlas* atlas_;
    std::string text_;
    Font font_;
    float fontSize_ = defaultFontSize;
    Vec2 sizeInEms_{};
    std::vector<PlacedGlyph> glyphs_;
    std::vector<GlyphSprite> sprites_;
    /// The size that `sprites_` has; 0 when they are out of date.
    int spriteSizeInQuarters_ = 0;
};

} // namespace hibana
