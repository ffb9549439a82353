#pragma once

#include <hibana/text/text_style.hpp>

#include <optional>

namespace hibana {

/// How text looks from a byte on, until the next span.
struct TextSpan {
    std::size_t start = 0;
    float size = 0;
    bool bold = false;
    bool italic = false;
    /// Empty for the style's own.
    std::optional<Color> color{};
    /// An index into the style's images. The span's text is then U+FFFC.
    std::optional<std::size_t> image{};

    [[nodiscard]] static TextSpan of(const TextStyle& style) { return {0, style.size, style.bold, style.italic}; }
};

/// Replaces `plain` with the text that `markup` shows, and `spans` with its looks. The first span starts at 0.
void parseMarkup(std::string_view markup, const TextStyle& style, std::string& plain, std::vector<TextSpan>& spans);

} // namespace hibana
