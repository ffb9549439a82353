#include "replay/words.hpp"

#include "core/utf8.hpp"

#include <algorithm>

namespace hibana {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view escaped = "\\\"\n\r\t";
constexpr std::string_view escapes = "\\\"nrt";
constexpr std::string_view hexDigits = "0123456789abcdef";

char lowerCase(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

} // namespace

std::string quotedText(std::string_view bytes) {
    const bool readable = isUtf8(bytes);
    std::string text = "\"";
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        if (const std::size_t special = escaped.find(letter); special != std::string_view::npos) {
            text += {'\\', escapes[special]};
        } else if (byte < ' ' || (byte >= 0x7F && !readable)) {
            text += {'\\', 'x', hexDigits[byte >> 4U], hexDigits[byte & 15U]};
        } else {
            text += letter;
        }
    }
    return text + '"';
}

bool Words::atEnd() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
    return rest_.empty() || rest_[0] == '#';
}

void Words::requireEnd() {
    if (!atEnd()) {
        throw Error("the line should end before ", shown(rest_));
    }
}

std::string_view Words::word(std::string_view wanted) {
    if (atEnd()) {
        throw Error("the line lacks ", wanted);
    }
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(" \t#"));
    rest_.remove_prefix(taken.size());
    return taken;
}

std::string Words::text() {
    if (atEnd() || rest_[0] != '"') {
        throw Error("the line lacks a text in straight double quotes");
    }
    rest_.remove_prefix(1);
    std::string bytes;
    while (!rest_.empty()) {
        const char letter = rest_[0];
        rest_.remove_prefix(1);
        if (letter == '"') {
            return bytes;
        }
        bytes += letter == '\\' ? takeEscape() : letter;
    }
    throw Error("a text has no closing quote");
}

char Words::takeEscape() {
    if (const std::size_t special = rest_.empty() ? std::string_view::npos : escapes.find(rest_[0]);
        special != std::string_view::npos) {
        rest_.remove_prefix(1);
        return escaped[special];
    }
    if (rest_.size() >= 3 && rest_[0] == 'x') {
        const std::size_t high = hexDigits.find(lowerCase(rest_[1]));
        const std::size_t low = hexDigits.find(lowerCase(rest_[2]));
        if (std::max(high, low) < hexDigits.size()) {
            rest_.remove_prefix(3);
            return static_cast<char>(high * 16 + low);
        }
    }
    throw Error(R"(a backslash in a text must start \\, \", \n, \r, \t or \x and two hex digits)");
}

std::size_t Words::oneOf(std::span<const std::string_view> names, std::string_view what) {
    const std::string_view given = word(what);
    const auto found = std::ranges::find_if(
        names, [given](std::string_view name) { return std::ranges::equal(name, given, {}, lowerCase, lowerCase); });
    if (found == names.end()) {
        throw Error(shown(given), " is not ", what, "; those are ", commaList(names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace hibana
