#include "text/layout_builder.hpp"

#include "text/line_breaks.hpp"

#include <algorithm>

namespace hibana {
namespace {

using Kind = Character::Kind;

/// So that a text fits in a box of its own measured width, whatever the rounding.
constexpr double slack = 0.01;

/// How often a line is shortened and shaped again before it is left as it is.
constexpr int mostFittings = 5;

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
    work_.longest = std::max(work_.longest, work_.characters.size());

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

double LayoutBuilder::gapBefore(std::span<const Character> characters, std::size_t i) const {
    const bool spaced = style_.letterSpacing != 0 && i > 0 && characters[i].startsGrapheme &&
                        characters[i].kind != Kind::Hidden && characters[i - 1].kind != Kind::Tab;
    return spaced ? style_.letterSpacing : 0;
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
        x += gapBefore(characters, i);
        x += advanceOf(character, x);
        // A line that wraps keeps its first grapheme, however narrow the box.
        if (x > width + slack && !character.isBlank() && character.kind != Kind::Hidden &&
            (grapheme > 0 || !atBreaks)) {
            return atBreaks && opportunity > 0 ? opportunity : grapheme;
        }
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
        std::span<Character> line = paragraph;
        // Kerning and ligatures must not reach across a break. Without them, the line may no longer fit.
        for (int fitting = 0; overflows && fitting < mostFittings; ++fitting) {
            const std::size_t length = lengthThatFits(line, box_.x, wraps);
            if (fitting > 0 && length == line.size()) {
                break;
            }
            line = line.first(length);
            glyphs = shape(line);
        }
        const bool endsHere = line.size() == paragraph.size();
        full_ = isOnLastLine();
        if ((full_ && !(endsHere && isLast)) || (!endsHere && !wraps)) {
            addTruncatedLine(paragraph, end);
            return;
        }
        if (endsHere) {
            addLine(line, glyphs, end, Ending::Hard);
            return;
        }
        paragraph = paragraph.subspan(line.size());
        addLine(line, glyphs, paragraph[0].offset, Ending::Wrapped);
    }
}

const TextSpan& LayoutBuilder::spanAt(std::size_t offset) const {
    return *(std::ranges::upper_bound(work_.spans, offset, {}, &TextSpan::start) - 1);
}

void LayoutBuilder::addTruncatedLine(std::span<const Character> characters, std::uint32_t end) {
    const auto keptIn = [&](std::span<const Character> longer, float width) {
        return longer.first(
            lengthWithoutBlanks(longer.first(box_.x > 0 ? lengthThatFits(longer, width, false) : longer.size())));
    };
    std::span kept = keptIn(characters, box_.x);
    for (int fitting = 1;; ++fitting) {
        const std::uint32_t cut = kept.size() < characters.size() ? characters[kept.size()].offset : end;
        TextSpan look = spanAt(kept.empty() ? cut : kept.back().offset);
        look.image.reset();
        reader_.read(reader_.has(U'\u2026') ? "\xE2\x80\xA6" : "...", {&look, 1}, work_.ellipsis);
        std::vector<Character>& line = work_.line;
        line.assign(kept.begin(), kept.end());
        for (Character dot : work_.ellipsis) {
            dot.offset = cut;
            dot.rightToLeft = !kept.empty() && kept.back().rightToLeft;
            line.push_back(dot);
        }
        const std::span glyphs = shape(line);
        if (box_.x == 0 || kept.empty() || lengthThatFits(line, box_.x, false) == line.size() ||
            fitting == mostFittings) {
            addLine(line, glyphs, cut, Ending::Hard);
            layout_.truncated = true;
            return;
        }
        double needed = 0;
        for (std::size_t dot = kept.size(); dot < line.size(); ++dot) {
            needed += gapBefore(line, dot) + line[dot].advance;
        }
        kept = kept.first(keptIn(std::span(line).first(kept.size()), box_.x - static_cast<float>(needed)).size());
    }
}

float LayoutBuilder::placeCharacters(std::span<const Character> characters, std::size_t visible, std::uint32_t end) {
    std::vector<detail::PlacedCharacter>& placed = layout_.characters;
    work_.places.resize(characters.size());
    double x = 0;
    double width = 0;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        const Character& character = characters[i];
        x += gapBefore(characters, i);
        const auto left = static_cast<float>(x);
        x += advanceOf(character, x);
        width = i < visible ? x : width;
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
    float width = placeCharacters(characters, visible, end);
    // Spaces at the end of a paragraph count as far as the box goes, and hang past it.
    if (const std::size_t inked = lengthWithoutBlanks(characters);
        box_.x > 0 && style_.wrapping != Wrapping::Off && inked < visible) {
        width = std::min(width, std::max(box_.x, work_.places[inked].first));
    }
    mirrorRightToLeft(characters.first(visible));
    for (const ShapedGlyph& glyph : glyphs) {
        const auto [left, number] = work_.places[glyph.first];
        const float x = characters[glyph.first].rightToLeft ? work_.places[glyph.last].first : left;
        // Written in place, because copying a struct that was just put together stalls the processor.
        layout_.glyphs.emplace_back() = {
            {x + glyph.offset.x, glyph.offset.y}, glyph.id, characters[glyph.first].look, number};
    }

    // The first font sets the height, so that a character from a fallback moves nothing.
    float size = characters.empty() ? spanAt(end).size : 0;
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
