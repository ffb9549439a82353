#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hibana {

/// What a reader takes for one character.
struct Grapheme {
    /// What the moves of a caret by word go by.
    enum class Kind : std::uint8_t { Space, Word, Punctuation };

    /// Of its first byte.
    std::uint32_t offset = 0;
    Kind kind = Kind::Word;
};

/// Splits UTF-8 as `TextBlock` does.
[[nodiscard]] std::vector<Grapheme> graphemesOf(std::string_view text);
/// The text as valid UTF-8 on one line. Line endings at its end and control characters are dropped, other line endings
/// and tabs become spaces, and invalid bytes U+FFFD.
[[nodiscard]] std::string asOneLine(std::string_view text);

} // namespace hibana
