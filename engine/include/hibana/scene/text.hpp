#pragma once

#include <hibana/scene/drawable.hpp>
#include <hibana/text/glyph_atlas.hpp>
#include <hibana/text/text_line.hpp>

namespace hibana {

/// A node that shows one line of plain UTF-8 text: white, in the built-in font at 16 pixels, until told otherwise.
/// Its box follows the text.
class Text : public Drawable {
public:
    explicit Text(GlyphAtlas& atlas, std::string_view text = {});

    [[nodiscard]] const std::string& text() const { return line_.text(); }
    /// Setting the text that it already has costs only the comparison.
    void setText(std::string_view text);
    [[nodiscard]] const Font& font() const { return line_.font(); }
    void setFont(Font font);
    /// The em, in logical pixels.
    [[nodiscard]] float fontSize() const { return line_.fontSize(); }
    void setFontSize(float size);
    [[nodiscard]] Color color() const { return color_; }
    void setColor(Color color) { color_ = color; }

    void onDraw(RenderQueue& queue, const DrawState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return Rect{{}, line_.size()}.grown(fontSize()); }

private:
    TextLine line_;
    Color color_;
};

} // namespace hibana
