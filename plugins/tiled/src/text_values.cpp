#include "text_values.hpp"

#include <hibana/core/parse_number.hpp>

#include <algorithm>

namespace hibana::tiled {

std::optional<double> numberIn(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return parseNumber<double>(text.substr(0, text.find_last_not_of(' ') + 1));
}

std::optional<std::int64_t> wholeIn(std::string_view text, std::int64_t lowest, std::int64_t highest) {
    const std::optional<double> number = numberIn(text);
    const bool fits = number && *number == std::floor(*number) && *number >= static_cast<double>(lowest) &&
                      *number <= static_cast<double>(highest);
    return fits ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
}

std::optional<bool> flagIn(std::string_view text) {
    const bool isTrue = text == "true" || text == "1";
    return isTrue || text == "false" || text == "0" ? std::optional(isTrue) : std::nullopt;
}

std::optional<Color> colorIn(std::string_view text) {
    if (text.empty()) {
        return colors::transparent;
    }
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* last = std::to_address(text.end());
    if (std::from_chars(std::to_address(text.begin()), last, bits, 16).ptr != last ||
        (text.size() != 6 && text.size() != 8)) {
        return std::nullopt;
    }
    return Color::hex(bits).faded(text.size() == 8 ? static_cast<float>(bits >> 24U) / 255 : 1);
}

} // namespace hibana::tiled
