#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

namespace hibana {

namespace detail {
void appendNumber(std::string& text, float value);
void appendNumber(std::string& text, double value);

template <class T>
void appendPart(std::string& text, const T& part) {
    if constexpr (std::same_as<T, bool>) {
        text += part ? "true" : "false";
    } else if constexpr (std::integral<T> && !std::same_as<T, char>) {
        text += std::to_string(part);
    } else if constexpr (std::floating_point<T>) {
        appendNumber(text, part);
    } else if constexpr (requires { text += part; }) {
        text += part;
    } else {
        text += toString(part);
    }
}
} // namespace detail

/// Joins text, numbers and anything with a `toString` overload. No part is a format string, and no locale applies.
template <class... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
    std::string text;
    (detail::appendPart(text, parts), ...);
    return text;
}

} // namespace hibana
