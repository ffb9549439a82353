#pragma once

#include <filesystem>
#include <string>

namespace hibana {

/// The path as UTF-8, on every platform.
[[nodiscard]] inline std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// The path that UTF-8 names, on every platform.
[[nodiscard]] inline std::filesystem::path fromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// What a path is passed as. It takes all that `std::filesystem::path` does, and a narrow string as UTF-8, which that
/// does not on Windows.
class FilePath : public std::filesystem::path {
public:
    FilePath() = default;
    /// From a string or a path.
    template <std::convertible_to<std::filesystem::path> Source>
    FilePath(const Source& source) {
        if constexpr (std::convertible_to<const Source&, std::string_view>) {
            path::operator=(fromUtf8(source));
        } else {
            path::operator=(std::filesystem::path(source));
        }
    }
};

/// A path as a data file names it: UTF-8, with either kind of slash.
[[nodiscard]] inline std::filesystem::path fromStoredPath(std::string text) {
    for (char& letter : text) {
        letter = letter == '\\' ? '/' : letter;
    }
    return fromUtf8(text);
}

} // namespace hibana
