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

/// For a message: "a, b, c", or "none". Past 40 items, the rest is left out. `nameOf` gives each item's text.
[[nodiscard]] std::string commaList(const auto& items, const auto& nameOf) {
    std::string text;
    for (int count = 0; const auto& item : items) {
        if (++count > 40) {
            return text + " and more";
        }
        text += concat(count > 1 ? ", " : "", nameOf(item));
    }
    return text.empty() ? "none" : text;
}
[[nodiscard]] std::string commaList(const auto& names) {
    return commaList(names, [](const auto& name) { return name; });
}

} // namespace hibana
