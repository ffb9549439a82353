#pragma once

#include <hibana/core/error.hpp>
#include <hibana/core/parse_number.hpp>

#include <limits>
#include <span>

namespace hibana {

/// Any bytes, in double quotes, as one line of UTF-8.
[[nodiscard]] std::string quotedText(std::string_view bytes);

/// Takes one line of a replay apart. Each call that takes something throws if it is not there.
class Words {
public:
    explicit Words(std::string_view line) : rest_(line) {}

    /// A comment counts as the end.
    [[nodiscard]] bool atEnd();
    void requireEnd();

    [[nodiscard]] std::string_view word(std::string_view wanted);
    /// In quotes.
    [[nodiscard]] std::string text();
    /// The number of one of the names, in any letter case.
    [[nodiscard]] std::size_t oneOf(std::span<const std::string_view> names, std::string_view what);

    template <class Number>
    [[nodiscard]] Number number(std::string_view what, Number lowest = std::numeric_limits<Number>::lowest(),
                                Number highest = std::numeric_limits<Number>::max()) {
        const std::string_view digits = word(what);
        const std::optional<Number> value = parseNumber<Number>(digits);
        if (!value || *value < lowest || *value > highest) {
            const bool bounded = highest != std::numeric_limits<Number>::max();
            throw Error(what, " must be a ",
                        std::is_integral_v<Number> ? "whole number" : "number with a decimal point",
                        bounded ? concat(" from ", lowest, " to ", highest) : "", ", not ", shown(digits));
        }
        return *value;
    }

    /// For a message.
    [[nodiscard]] static std::string shown(std::string_view word) { return quotedText(word.substr(0, 40)); }

private:
    [[nodiscard]] char takeEscape();

    std::string_view rest_;
};

} // namespace hibana
