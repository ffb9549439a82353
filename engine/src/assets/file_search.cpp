#include "assets/file_search.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/utf8_path.hpp>

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

namespace hibana {
namespace {

namespace fs = std::filesystem;

/// Debug builds refuse a name in the wrong case even where the system would open it, because Linux will not.
#if !defined(NDEBUG) && (defined(_WIN32) || defined(__APPLE__))
constexpr bool verifyCase = true;
#else
constexpr bool verifyCase = false;
#endif

fs::path orWorkingDirectory(const fs::path& folder) {
    std::error_code gone;
    return folder.empty() ? fs::current_path(gone) : folder;
}

std::string foldCase(const fs::path& name) {
    const std::string text = toUtf8(name);
    const std::unique_ptr<void, void (*)(void*)> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
    return folded ? static_cast<const char*>(folded.get()) : text;
}

std::optional<fs::path> spellingOnDisk(const fs::path& folder, const fs::path& name) {
    const std::string folded = foldCase(name);
    std::optional<fs::path> spelling;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (const fs::path candidate = entry.path().filename(); spelling != name && foldCase(candidate) == folded) {
            spelling = candidate;
        }
    }
    return spelling;
}

/// The file that `path` would name if letter case did not matter, unless that is `path` itself.
std::optional<fs::path> findInOtherCase(const fs::path& folder, const fs::path& path) {
    fs::path found = folder;
    for (const fs::path& name : path) {
        found /= spellingOnDisk(found, name).value_or(name);
    }
    std::error_code unreadable;
    return found != folder / path && fs::exists(found, unreadable) ? std::optional(found) : std::nullopt;
}

} // namespace

fs::path findFile(std::span<const fs::path> folders, const fs::path& path) {
    if (path.empty()) {
        throw Error("an asset was asked for by an empty path");
    }
    std::error_code unreadable;
    std::vector<fs::path> searched;
    for (const fs::path& each : folders) {
        const fs::path folder = path.is_absolute() ? path.root_path() : orWorkingDirectory(each);
        if (fs::exists(folder / path, unreadable) && !(verifyCase && findInOtherCase(folder, path))) {
            return folder / path;
        }
        if (std::ranges::find(searched, folder) == searched.end()) {
            searched.push_back(folder);
        }
    }
    std::string message = concat("cannot find \"", toUtf8(path), "\"; tried:");
    for (const fs::path& folder : searched) {
        message += concat("\n  ", toUtf8(folder / path));
        if (const auto other = findInOtherCase(folder, path)) {
            message += concat(" (letter case differs from ", toUtf8(*other), ")");
        }
    }
    throw Error(message);
}

} // namespace hibana
