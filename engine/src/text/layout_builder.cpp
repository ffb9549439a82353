#include "text/layout_builder.hpp"

#include "text/line_breaks.hpp"

#include <algorithm>

namespace hibana {
namespace {

using Kind = Character::Kind;

/// So that a text fits in a box of its own measured width, whatever the rounding.
constexpr double slack = 0.01;

std::size_t lengthWithoutBlanks(std::span<const Character> characters) {
    std::size_t length = characters.size();
    while (length > 0 && characters[length - 1].isBlank()) {
        --length;
    }
    return length;
}

} // namespace

Rect inlineImageBox(const Texture& texture, float fontSize) {
    const Vec2 size = texture.size();
    return {{0, -0.85f * fontSize}, {size.y > 0 ? fontSize * size.x / size.y : 0, fontSize}};
}

LayoutBuilder::LayoutBuilder(LayoutWorkspace& workspace, const FontFamily& builtIn, const TextStyle& style, Vec2 box,
                             detail::TextLayout& layout)
    : work_(workspace), style_(style), box_(box), layout_(layout), reader_(style.font, builtIn, layout.looks) {
    layout.lines.clear();
    layout.glyphs.clear();
    layout.looks.clear();
    layout.characters.clear();
    layout.plain.clear();
    layout.truncated = false;
}

void LayoutBuilder::build(std::string_view text, TextFormat format) {
    if (format == TextFormat::Markup) {
        parseMarkup(text, style_, layout_.plain, work_.spans);
        text = layout_.plain;
    } else {
        work_.spans.assign(1, TextSpan::of(style_));
    }
    reader_.read(text, work_.spans, work_.characters);

    for (std::span<Character> rest = work_.characters; !full_;) {
        const auto ending = std::ranges::find(rest, Kind::LineEnd, &Character::kind);
        if (ending == rest.end()) {
            addParagraph(rest, static_cast<std::uint32_t>(text.size()), true);
            break;
        }
        const auto next =
            std::find_if(ending + 1, rest.end(), [](const Character& each) { return each.startsGrapheme; });
        addParagraph({rest.begin(), ending}, ending->offset, next == rest.end());
        if (!full_) {
            const float right = layout_.lines.back().box.size.x;
            layout_.characters.push_back({ending->offset, right, right});
        }
        rest = {next, rest.end()};
    }
    align();
}

std::span<const ShapedGlyph> LayoutBuilder::shape(std::span<Character> characters) {
    return work_.shaper.shape(characters, layout_.looks, style_.letterSpacing == 0);
}

double LayoutBuilder::advanceOf(const Character& character, double x) const {
    if (character.kind == Kind::Tab) {
        const double stop = style_.tabSize * (reader_.primaryFace().spaceWidth() * style_.size + style_.letterSpacing);
        return stop > 0 ? (std::floor((x + slack) / stop) + 1) * stop - x : 0;
    }
    if (character.kind == Kind::Image) {
        const detail::GlyphLook& look = layout_.looks[character.look];
        return inlineImageBox(style_.images[look.image.value_or(0)].texture, look.size).size.x;
    }
    return character.advance;
}

double LayoutBuilder::gapAfter(const Character& character) const {
    return character.startsGrapheme && character.kind != Kind::Hidden && character.kind != Kind::Tab
               ? style_.letterSpacing
               : 0;
}

std::size_t LayoutBuilder::lengthThatFits(std::span<const Character> characters, float width, bool atBreaks) const {
    std::size_t grapheme = 0;
    std::size_t opportunity = 0;
    double x = 0;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const Character& character = characters[i];
        if (character.startsGrapheme) {
            grapheme = i;
            opportunity = character.mayBreakBefore ? i : opportunity;
        }
        x += advanceOf(character, x);
        // A line that wraps keeps its first grapheme, however narrow the box.
        if (x > width + slack && !character.isBlank() && character.kind != Kind::Hidden &&
            (grapheme > 0 || !atBreaks)) {
            return atBreaks && opportunity > 0 ? opportunity : grapheme;
        }
        x += gapAfter(character);
    }
    return characters.size();
}

void LayoutBuilder::addParagraph(std::span<Character> paragraph, std::uint32_t end, bool isLast) {
    std::span<const ShapedGlyph> glyphs = shape(paragraph);
    const bool wraps = style_.wrapping != Wrapping::Off;
    const bool overflows =
        box_.x > 0 && (wraps || style_.maxLines > 0) && lengthThatFits(paragraph, box_.x, wraps) < paragraph.size();
    if (overflows && wraps) {
        markLineBreaks(paragraph, style_.wrapping == Wrapping::Character);
    }
    while (true) {
        const std::size_t length = overflows ? lengthThatFits(paragraph, box_.x, wraps) : paragraph.size();
        const bool endsHere = length == paragraph.size();
        full_ = isOnLastLine();
        if ((full_ && !(endsHere && isLast)) || (!endsHere && !wraps)) {
            addTruncatedLine(paragraph, end);
            return;
        }
        std::span<Character> line = paragraph.first(length);
        if (overflows) { // Kerning and ligatures must not reach across a break.
            glyphs = shape(line);
        }
        if (endsHere) {
            addLine(line, glyphs, end, Ending::Hard);
            return;
        }
        paragraph = paragraph.subspan(length);
        addLine(line, glyphs, paragraph[0].offset, Ending::Wrapped);
    }
}

void LayoutBuilder::addTruncatedLine(std::span<const Character> characters, std::uint32_t end) {
    const TextSpan plain = TextSpan::of(style_);
    reader_.read(reader_.has(U'\u2026') ? "\xE2\x80\xA6" : "...", {&plain, 1}, work_.ellipsis);
    static_cast<void>(shape(work_.ellipsis));
    double needed = 0;
    for (const Character& dot : work_.ellipsis) {
        needed += dot.advance + gapAfter(dot);
    }
    const std::size_t fitting =
        box_.x > 0 ? lengthThatFits(characters, box_.x - static_cast<float>(needed), false) : characters.size();
    const std::span kept = characters.first(lengthWithoutBlanks(characters.first(fitting)));
    end = kept.size() < characters.size() ? characters[kept.size()].offset : end;

    work_.line.assign(kept.begin(), kept.end());
    for (Character dot : work_.ellipsis) {
        dot.offset = end;
        dot.rightToLeft = !kept.empty() && kept.back().rightToLeft;
        work_.line.push_back(dot);
    }
    addLine(work_.line, shape(work_.line), end, Ending::Hard);
    layout_.truncated = true;
}

float LayoutBuilder::placeCharacters(std::span<const Character> characters, std::size_t visible, std::uint32_t end) {
    std::vector<detail::PlacedCharacter>& placed = layout_.characters;
    work_.places.resize(characters.size());
    double x = 0;
    double width = 0;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const Character& character = characters[i];
        const auto left = static_cast<float>(x);
        x += advanceOf(character, x);
        width = i < visible ? x : width;
        x += gapAfter(character);
        if (character.offset < end) { // An ellipsis is no character of the text.
            if (character.startsGrapheme) {
                placed.emplace_back().offset = character.offset;
                placed.back().leading = left;
            }
            placed.back().trailing = static_cast<float>(x);
        }
        work_.places[i] = {left, static_cast<std::uint32_t>(std::max<std::size_t>(placed.size(), 1) - 1)};
    }
    return static_cast<float>(width);
}

void LayoutBuilder::mirrorRightToLeft(std::span<const Character> characters) {
    for (std::size_t first = 0, end = 0; first < characters.size(); first = std::max(end, first + 1)) {
        for (end = first; end < characters.size() && characters[end].rightToLeft;) {
            ++end;
        }
        if (end == first) {
            continue;
        }
        const auto rightOf = [&](std::size_t i) {
            return work_.places[i].first + static_cast<float>(advanceOf(characters[i], work_.places[i].first));
        };
        const float sum = work_.places[first].first + rightOf(end - 1);
        for (std::size_t i = first; i < end; ++i) {
            work_.places[i].first = sum - rightOf(i);
            if (const std::size_t number = work_.places[i].second;
                characters[i].startsGrapheme && number < layout_.characters.size() &&
                layout_.characters[number].offset == characters[i].offset) {
                detail::PlacedCharacter& placed = layout_.characters[number];
                placed = {placed.offset, sum - placed.leading, sum - placed.trailing};
            }
        }
    }
}

void LayoutBuilder::addLine(std::span<const Character> characters, std::span<const ShapedGlyph> glyphs,
                            std::uint32_t end, Ending ending) {
    const std::size_t visible = ending == Ending::Wrapped ? lengthWithoutBlanks(characters) : characters.size();
    TextLine line{.begin = characters.empty() ? end : characters[0].offset,
                  .end = visible < characters.size() ? characters[visible].offset : end,
                  .firstCharacter = static_cast<std::uint32_t>(layout_.characters.size()),
                  .firstGlyph = static_cast<std::uint32_t>(layout_.glyphs.size())};
    const float width = placeCharacters(characters, visible, end);
    mirrorRightToLeft(characters.first(visible));
    for (const ShapedGlyph& glyph : glyphs) {
        const auto [left, number] = work_.places[glyph.first];
        const float x = characters[glyph.first].rightToLeft ? work_.places[glyph.last].first : left;
        // Written in place, because copying a struct that was just put together stalls the processor.
        layout_.glyphs.emplace_back() = {
            {x + glyph.offset.x, glyph.offset.y}, glyph.id, characters[glyph.first].look, number};
    }

    // The first font sets the height, so that a character from a fallback moves nothing.
    float size = characters.empty() ? style_.size : 0;
    for (const Character& character : characters) {
        size = std::max(size, layout_.looks[character.look].size);
    }
    const FontFace& face = reader_.primaryFace();
    line.baseline = static_cast<float>(face.ascent() * size);
    line.box = {{0, top_}, {width, (face.ascent() + face.descent()) * size}};
    top_ += line.box.size.y * style_.lineSpacing;
    layout_.lines.push_back(line);
}

void LayoutBuilder::align() {
    Vec2 extent{};
    for (const TextLine& line : layout_.lines) {
        extent = {std::max(extent.x, line.box.size.x), std::max(extent.y, line.box.end().y)};
    }
    const Vec2 size{box_.x > 0 ? box_.x : extent.x, box_.y > 0 ? box_.y : extent.y};
    for (TextLine& line : layout_.lines) {
        line.box.location += (size - Vec2{line.box.size.x, extent.y}) * style_.align;
    }
    layout_.textSize = extent;
    layout_.size = size;
    // Marks may stack, and swashes reach far.
    layout_.margin = 0;
    for (const detail::GlyphLook& look : layout_.looks) {
        layout_.margin = std::max(layout_.margin, 2 * look.size);
    }
    layout_.reach = Rect{(size - extent) * style_.align, extent}.grown(layout_.margin);
}

} // namespace hibana
