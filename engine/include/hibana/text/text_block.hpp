#pragma once

#include <hibana/core/affine.hpp>
#include <hibana/text/detail/text_layout.hpp>
#include <hibana/text/markup.hpp>
#include <hibana/text/typesetter.hpp>

namespace hibana {

class RenderQueue;

namespace detail {
struct AtlasGlyph;

/// A glyph as it reaches the screen at one scale.
struct GlyphStamp {
    /// Null until it is first in sight.
    AtlasGlyph* glyph = nullptr;
    /// In pixels, from the text's origin.
    Rect box{};
};
} // namespace detail

/// A text with its style and box. It is laid out when it is next asked about or drawn, and only if something that the
/// layout depends on has changed. Nodes, components and widgets are fronts on it. It must not outlive its app.
///
/// An offset is a number of bytes into `plainText()`. A character is a grapheme: what a reader takes for one.
class TextBlock {
public:
    /// The limit in bytes; and the count that reveals all characters.
    static constexpr std::size_t longestText = std::size_t{16} << 20U;
    static constexpr std::size_t everything = ~std::size_t{0};

    /// Throws as `setText` and `setStyle` do.
    explicit TextBlock(Typesetter& typesetter, std::string_view text = {}, const TextStyle& style = {});

    /// As they were given.
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] TextFormat format() const { return format_; }
    /// UTF-8; invalid bytes show as U+FFFD. Throws past `longestText`.
    void setText(std::string_view text, TextFormat format = TextFormat::Plain);
    /// The text without its markup, and with U+FFFC for each image.
    [[nodiscard]] const std::string& plainText() const { return format_ == TextFormat::Plain ? text_ : layout().plain; }

    /// The one that it is drawn in.
    [[nodiscard]] const TextStyle& style() const { return style_; }
    /// Throws if a number is not finite, or a size, width, line spacing or count is negative.
    void setStyle(const TextStyle& style);

    /// Zero on a side that follows the text.
    [[nodiscard]] Vec2 box() const { return box_; }
    /// What the text wraps and is aligned in. A side of zero, or one that is not finite, follows the text.
    void setBox(Vec2 box);

    /// How many characters are drawn.
    [[nodiscard]] std::size_t revealed() const { return revealed_; }
    /// Draws only the first `count` characters, each where it is in the whole text.
    void setRevealed(std::size_t count) { revealed_ = count; }

    /// The box, with the sides that follow the text filled in.
    [[nodiscard]] Vec2 size() const { return layout().size; }
    /// The widest line, by the height of them all.
    [[nodiscard]] Vec2 textSize() const { return layout().textSize; }
    /// There is always one. They are good until the next change.
    [[nodiscard]] std::span<const TextLine> lines() const { return layout().lines; }
    /// Of those that the line limit left, spaces and line endings included.
    [[nodiscard]] std::size_t characterCount() const { return layout().characters.size(); }
    [[nodiscard]] bool isTruncated() const { return layout().truncated; }

    /// The caret before the character at an offset: as tall as its line, and with no width.
    [[nodiscard]] Rect caretAt(std::size_t offset) const;
    /// The offset of the caret that is nearest to a point.
    [[nodiscard]] std::size_t offsetAt(Vec2 point) const;
    /// One character on or back, stopping at the ends.
    [[nodiscard]] std::size_t nextOffset(std::size_t offset) const;
    [[nodiscard]] std::size_t previousOffset(std::size_t offset) const;

    /// A rectangle that holds all its ink.
    [[nodiscard]] Rect drawnArea() const;
    /// `transform` places the top left corner of the box.
    void draw(RenderQueue& queue, const Affine& transform, float opacity = 1) const;

private:
    class Drawing;

    [[nodiscard]] const detail::TextLayout& layout() const {
        if (epoch_ != typesetter_->epoch_) {
            layOut();
        }
        return layout_;
    }
    void layOut() const;

    // What drawing reads comes first.
    Typesetter* typesetter_;
    mutable std::vector<detail::GlyphStamp> stamps_;
    /// The scale and atlas generation that `stamps_` are for.
    mutable float stampScale_ = 0;
    /// The typesetter's, when it was laid out. 0 once that is out of date.
    mutable std::uint32_t epoch_ = 0;
    /// No stamp is null.
    mutable bool allStamped_ = false;
    TextFormat format_ = TextFormat::Plain;
    mutable std::uint64_t stampGeneration_ = 0;
    std::size_t revealed_ = everything;
    mutable detail::TextLayout layout_;
    TextStyle style_;
    std::string text_;
    Vec2 box_{};
};

} // namespace hibana
