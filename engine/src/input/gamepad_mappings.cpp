#include "input/gamepad_mappings.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>

namespace hibana {
namespace {

constexpr std::size_t idLength = 32;
/// What GLFW has room for.
constexpr std::size_t longestLine = 1022;
constexpr std::size_t longestName = 127;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Removes the text up to the next separator, and returns it.
std::string_view take(std::string_view& text, std::string_view separators) {
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(taken.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return trimmed(taken);
}

/// Empty for SDL's catch-all entries, which name no model.
std::string cleaned(std::string_view line) {
    const std::string_view id = take(line, ",");
    if (id == "xinput" || id == "default" || id == "hidapi") {
        return {};
    }
    if (id.size() != idLength || id.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
        throw Error("it must start with a pad's id of 32 hexadecimal digits and a comma, in UTF-8");
    }
    std::string mapping = concat(id, ",", take(line, ",").substr(0, longestName), ",");
    if (line.empty()) {
        throw Error("it ends before the first control, such as a:b0");
    }
    while (!line.empty()) {
        const std::string_view field = take(line, ",");
        if (!field.empty() && field.find(':') == std::string_view::npos) {
            throw Error("\"", field.substr(0, 40), "\" is not a control and its source, such as a:b0");
        }
        mapping += field.empty() ? "" : concat(field, ",");
    }
    if (mapping.size() > longestLine) {
        throw Error("it is longer than ", longestLine, " bytes");
    }
    return mapping + '\n';
}

} // namespace

std::string readGamepadMappings(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    std::string mappings;
    for (int number = 1; !text.empty(); ++number) {
        try {
            const std::string_view line = take(text, "\r\n");
            mappings += line.empty() || line.starts_with('#') ? "" : cleaned(line);
        } catch (const Error& cause) {
            throw Error("line ", number, ": ", cause.what());
        }
    }
    return mappings;
}

} // namespace hibana
