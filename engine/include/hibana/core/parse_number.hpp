#pragma once

#include <charconv>
#include <cmath>
#include <memory>
#include <optional>
#include <string_view>

namespace hibana {

/// Empty unless all of the text is one finite number that a `Number` can hold. No locale applies.
template <class Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const char* first = std::to_address(text.begin());
    const char* last = std::to_address(text.end());
    const auto [stop, failure] = std::from_chars(first, last, value);
    return failure == std::errc{} && stop == last && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace hibana
