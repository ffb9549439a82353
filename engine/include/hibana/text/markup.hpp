#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hibana {

/// How a text is read.
enum class TextFormat : std::uint8_t {
    /// Shows as it is.
    Plain,
    /// May hold `[b]`, `[i]`, `[color=#RRGGBB]` and `[size=24]`, each with its closing tag, `[img=name]`, and `[[` for
    /// a bracket. Anything else shows as typed.
    Markup,
};

/// Markup that shows `text` as it is. Pass all that players wrote through it.
[[nodiscard]] std::string escapeMarkup(std::string_view text);

} // namespace hibana
