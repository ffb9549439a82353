#pragma once

#include <hibana/scene/drawable.hpp>
#include <hibana/text/text_block.hpp>

namespace hibana {

/// A node that shows UTF-8 text: white, in the built-in font at 16 pixels, until told otherwise. Its box follows the
/// text, until `setSize` gives it one to wrap and align in.
class Text : public Drawable {
public:
    /// The text is plain, and never read as markup.
    explicit Text(std::string_view text = {}, const TextStyle& style = {});

    /// As it was given, with any markup.
    [[nodiscard]] const std::string& text() const { return block_.text(); }
    /// Shows it as it is. Setting the text that it already has costs only the comparison.
    void setText(std::string_view text);
    /// See `TextFormat::Markup`.
    void setMarkup(std::string_view markup);

    /// A side of zero goes on following the text.
    void setSize(Vec2 size) override;
    /// Draws only the first `count` characters. `TextBlock::everything` draws them all.
    void setRevealed(std::size_t count) { block_.setRevealed(count); }

    /// The whole style. The setters below each change one part.
    [[nodiscard]] const TextStyle& style() const { return block_.style(); }
    void setStyle(const TextStyle& style);
    [[nodiscard]] const Font& font() const { return style().font; }
    void setFont(Font font) { restyle(&TextStyle::font, std::move(font)); }
    /// The em, in logical pixels.
    [[nodiscard]] float fontSize() const { return style().size; }
    void setFontSize(float size) { restyle(&TextStyle::size, size); }
    [[nodiscard]] Color color() const { return style().color; }
    void setColor(Color color) { restyle(&TextStyle::color, color); }
    void setAlign(Vec2 align) { restyle(&TextStyle::align, align); }
    void setOutline(const TextOutline& outline) { restyle(&TextStyle::outline, outline); }
    void setShadow(const TextShadow& shadow) { restyle(&TextStyle::shadow, shadow); }

    /// For its lines, carets and hit testing, in the node's own coordinates.
    [[nodiscard]] const TextBlock& block() const { return block_; }

    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return block_.drawnArea(); }

    void onAssetsReloaded() override { followText(); }

private:
    template <class T>
    void restyle(T TextStyle::* member, T value) {
        TextStyle changed = style();
        changed.*member = std::move(value);
        setStyle(changed);
    }
    void followText() { Node::setSize(block_.size()); }

    TextBlock block_;
};

} // namespace hibana
