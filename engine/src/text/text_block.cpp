#include "text/typesetter_parts.hpp"

#include <hibana/core/error.hpp>
#include <hibana/text/text_block.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

namespace hibana {
namespace {

using detail::PlacedCharacter;

auto whatLayoutReads(const TextStyle& style) {
    return std::tie(style.size, style.font, style.bold, style.italic, style.align, style.lineSpacing,
                    style.letterSpacing, style.tabSize, style.wrapping, style.maxLines, style.images);
}

void check(const TextStyle& style) {
    const auto requireSize = [](float value, const char* what) {
        if (!std::isfinite(value) || value < 0) {
            throw Error(what, " must be zero or more, but it is ", value);
        }
    };
    requireSize(style.size, "a font size");
    requireSize(style.outline.width, "a text's outline width");
    requireSize(style.lineSpacing, "a text's line spacing");
    requireSize(static_cast<float>(std::min(style.tabSize, style.maxLines)), "a text's tab size and line limit");
    if (!isFinite(style.align + style.shadow.offset + style.letterSpacing)) {
        throw Error("a text's alignment, shadow offset and letter spacing must be finite");
    }
}

/// Those of one line, without its ending and the spaces at which it wrapped.
std::span<const PlacedCharacter> charactersOf(const TextLine& line, std::span<const PlacedCharacter> all) {
    const std::span onward = all.subspan(line.firstCharacter);
    return {onward.begin(), std::ranges::lower_bound(onward, line.end, {}, &PlacedCharacter::offset)};
}

} // namespace

TextBlock::TextBlock(Typesetter& typesetter, std::string_view text, const TextStyle& style) : typesetter_(&typesetter) {
    setText(text);
    setStyle(style);
}

void TextBlock::setText(std::string_view text, TextFormat format) {
    if (text.size() > longestText) {
        throw Error("a text of ", text.size(), " bytes is over the limit of ", longestText >> 20U, " MiB");
    }
    if (text != text_ || format != format_) {
        text_ = text;
        format_ = format;
        epoch_ = 0;
    }
}

void TextBlock::setStyle(const TextStyle& style) {
    if (style == style_) {
        return;
    }
    check(style);
    epoch_ = whatLayoutReads(style) != whatLayoutReads(style_) ? 0 : epoch_;
    if (style.outline.width != style_.outline.width || style.shadow.offset != style_.shadow.offset) {
        stampGeneration_ = 0;
    }
    style_ = style;
}

void TextBlock::setBox(Vec2 box) {
    const auto side = [](float length) { return std::isfinite(length) && length > 0 ? length : 0; };
    box = {side(box.x), side(box.y)};
    epoch_ = std::exchange(box_, box) != box ? 0 : epoch_;
}

void TextBlock::layOut() const {
    Typesetter::Parts& parts = *typesetter_->parts_;
    LayoutBuilder(parts.workspace, parts.builtIn, style_, box_, layout_).build(text_, format_);
    ++typesetter_->layoutCount_;
    stampGeneration_ = 0;
    epoch_ = typesetter_->epoch_;
}

Rect TextBlock::drawnArea() const {
    const Vec2 shadow = style_.shadow.offset;
    return layout().reach.grown(style_.outline.width + std::abs(shadow.x) + std::abs(shadow.y));
}

Rect TextBlock::caretAt(std::size_t offset) const {
    const detail::TextLayout& laid = layout();
    const TextLine& line = *(std::ranges::upper_bound(laid.lines, offset, {}, &TextLine::begin) - 1);
    const std::span characters = charactersOf(line, laid.characters);
    float x = characters.empty() ? 0 : characters.back().trailing;
    if (offset < line.end) {
        x = (std::ranges::upper_bound(characters, offset, {}, &PlacedCharacter::offset) - 1)->leading;
    }
    return {line.box.location + Vec2{x, 0}, {0, line.box.size.y}};
}

std::size_t TextBlock::offsetAt(Vec2 point) const {
    const detail::TextLayout& laid = layout();
    const TextLine& line = *(std::ranges::upper_bound(laid.lines.begin() + 1, laid.lines.end(), point.y, {},
                                                      [](const TextLine& each) { return each.box.location.y; }) -
                             1);
    const std::span characters = charactersOf(line, laid.characters);
    const float x = std::clamp(point.x - line.box.location.x, 0.f, std::max(line.box.size.x, 0.f));
    std::size_t nearest = line.end;
    float least = characters.empty() ? 0 : std::abs(characters.back().trailing - x);
    for (const PlacedCharacter& character : characters) {
        if (const float distance = std::abs(character.leading - x); distance < least) {
            least = distance;
            nearest = character.offset;
        }
    }
    return nearest;
}

std::size_t TextBlock::nextOffset(std::size_t offset) const {
    const detail::TextLayout& laid = layout();
    const auto next = std::ranges::upper_bound(laid.characters, offset, {}, &PlacedCharacter::offset);
    return next != laid.characters.end() ? next->offset : laid.lines.back().end;
}

std::size_t TextBlock::previousOffset(std::size_t offset) const {
    const detail::TextLayout& laid = layout();
    const auto next = std::ranges::lower_bound(laid.characters, offset, {}, &PlacedCharacter::offset);
    return next != laid.characters.begin() ? (next - 1)->offset : 0;
}

} // namespace hibana
