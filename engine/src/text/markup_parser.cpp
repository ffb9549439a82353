#include "text/markup_parser.hpp"

#include <hibana/text/markup.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace hibana {
namespace {

/// A longer stretch in brackets is no tag, which keeps the search for its end short.
constexpr std::size_t longestTag = 128;
constexpr float largestSize = 4096;

/// In the order of `pairNames`, and then those that stand alone.
enum class TagKind : std::uint8_t { Bold, Italic, Color, Size, Image, Bracket };
constexpr std::array<std::string_view, 4> pairNames{"b", "i", "color", "size"};

struct Tag {
    TagKind kind{};
    bool closes = false;
    /// Whether it has its partner, or needs none.
    bool counts = false;
    /// What it sets.
    TextSpan value{};
    std::size_t start = 0;
    std::size_t end = 0;
};

template <class Number>
std::optional<Number> parseAll(std::string_view text, auto... base) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// `#RGB`, `#RGBA`, `#RRGGBB` or `#RRGGBBAA`.
std::optional<Color> parseColor(std::string_view text) {
    const std::size_t digits = text.size() > 5 ? 2 : 1;
    const std::size_t count = (text.size() - 1) / digits;
    if (!text.starts_with('#') || count < 3 || count > 4 || text.size() != 1 + count * digits) {
        return std::nullopt;
    }
    std::array<float, 4> channels{1, 1, 1, 1};
    for (std::size_t i = 0; i < count; ++i) {
        const auto value = parseAll<unsigned>(text.substr(1 + i * digits, digits), 16);
        if (!value) {
            return std::nullopt;
        }
        channels[i] = static_cast<float>(*value) / (digits == 1 ? 15.f : 255.f);
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

/// `inside` is what lies between the brackets.
std::optional<Tag> parseTag(std::string_view inside, const TextStyle& style) {
    const bool closes = inside.starts_with('/');
    const auto pair = std::ranges::find(pairNames, inside.substr(closes ? 1 : 0)) - pairNames.begin();
    if (const auto kind = static_cast<TagKind>(pair); kind < (closes ? TagKind::Image : TagKind::Color)) {
        return Tag{kind, closes};
    }
    const std::string_view value = inside.substr(inside.find('=') + 1);
    if (const auto color = inside.starts_with("color=") ? parseColor(value) : std::nullopt) {
        return Tag{.kind = TagKind::Color, .value = {.color = color}};
    }
    if (const float size = inside.starts_with("size=") ? parseAll<float>(value).value_or(0) : 0;
        size > 0 && size <= largestSize) {
        return Tag{.kind = TagKind::Size, .value = {.size = size}};
    }
    if (const auto image = std::ranges::find(style.images, value, &InlineImage::name);
        inside.starts_with("img=") && image != style.images.end()) {
        return Tag{.kind = TagKind::Image, .counts = true, .value = {.image = image - style.images.begin()}};
    }
    return std::nullopt;
}

std::vector<Tag> findTags(std::string_view markup, const TextStyle& style) {
    std::vector<Tag> tags;
    std::array<std::vector<std::size_t>, pairNames.size()> open;
    for (std::size_t at = markup.find('['); at != std::string_view::npos; at = markup.find('[', at + 1)) {
        const std::string_view rest = markup.substr(at + 1, longestTag);
        if (rest.starts_with('[')) {
            tags.push_back({.kind = TagKind::Bracket, .counts = true, .start = at, .end = at + 2});
            ++at;
            continue;
        }
        const std::size_t length = rest.find(']');
        std::optional<Tag> tag =
            length != std::string_view::npos ? parseTag(rest.substr(0, length), style) : std::nullopt;
        if (!tag) {
            continue;
        }
        tag->start = at;
        tag->end = at + length + 2;
        at = tag->end - 1;
        if (tag->kind != TagKind::Image) {
            std::vector<std::size_t>& waiting = open[static_cast<std::size_t>(tag->kind)];
            if (!tag->closes) {
                waiting.push_back(tags.size());
            } else if (!waiting.empty()) {
                tag->counts = tags[waiting.back()].counts = true;
                waiting.pop_back();
            }
        }
        tags.push_back(*tag);
    }
    return tags;
}

} // namespace

std::string escapeMarkup(std::string_view text) {
    std::string markup;
    for (const char byte : text) {
        markup.append(byte == '[' ? 2 : 1, byte);
    }
    return markup;
}

void parseMarkup(std::string_view markup, const TextStyle& style, std::string& plain, std::vector<TextSpan>& spans) {
    std::array<std::vector<const TextSpan*>, pairNames.size()> open;
    const auto beginSpan = [&](std::optional<std::size_t> image) {
        const auto& [bold, italic, colors, sizes] = open;
        spans.push_back({plain.size(), sizes.empty() ? style.size : sizes.back()->size, style.bold || !bold.empty(),
                         style.italic || !italic.empty(), colors.empty() ? std::nullopt : colors.back()->color, image});
    };
    plain.clear();
    spans.assign(1, TextSpan::of(style));
    std::size_t copied = 0;
    const std::vector<Tag> tags = findTags(markup, style);
    for (const Tag& tag : tags) {
        if (!tag.counts) {
            continue;
        }
        plain += markup.substr(copied, tag.start - copied);
        copied = tag.end;
        if (tag.kind == TagKind::Bracket) {
            plain += '[';
            continue;
        }
        if (tag.kind == TagKind::Image) {
            beginSpan(tag.value.image);
            plain += "\xEF\xBF\xBC";
        } else if (auto& stack = open[static_cast<std::size_t>(tag.kind)]; tag.closes) {
            stack.pop_back();
        } else {
            stack.push_back(&tag.value);
        }
        beginSpan(std::nullopt);
    }
    plain += markup.substr(copied);
}

} // namespace hibana
