#pragma once

#include <filesystem>
#include <string>

namespace hibana {

/// The path as UTF-8, on every platform.
[[nodiscard]] inline std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace hibana
