#include "core/utf8.hpp"

#include <hibana/core/input_file.hpp>
#include <hibana/core/output_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/storage/storage.hpp>

#include <algorithm>
#include <cstdlib>

namespace hibana {
namespace {

namespace fs = std::filesystem;

fs::path userDataFolder() {
#if defined(_WIN32)
    const auto folderIn = [](const wchar_t* variable) { return fs::path(variable != nullptr ? variable : L""); };
    fs::path folder = folderIn(_wgetenv(L"APPDATA"));
#else
    const auto folderIn = [](const char* variable) { return fs::path(variable != nullptr ? variable : ""); };
    const fs::path home = folderIn(std::getenv("HOME"));
#if defined(__APPLE__)
    fs::path folder = home / "Library/Application Support";
#else
    const fs::path chosen = folderIn(std::getenv("XDG_DATA_HOME"));
    fs::path folder = chosen.is_absolute() ? chosen : home / ".local/share";
#endif
#endif
    if (!folder.is_absolute()) {
        throw Error("this user has no folder for saved games; set HOME, or on Windows APPDATA");
    }
    return folder;
}

/// Windows takes these for devices, with any extension.
bool namesDevice(std::string_view name) {
    std::string stem(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    for (char& letter : stem) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    const bool numbered = stem.size() == 4 && stem[3] >= '0' && stem[3] <= '9';
    return stem == "CON" || stem == "PRN" || stem == "AUX" || stem == "NUL" || stem == "CONIN$" || stem == "CONOUT$" ||
           (numbered && (stem.starts_with("COM") || stem.starts_with("LPT")));
}

bool isStorageName(std::string_view name) {
    const auto isControl = [](unsigned char byte) { return byte < ' '; };
    return !name.empty() && name.size() <= Storage::longestName && name.front() != '.' && name.back() != '.' &&
           name.back() != ' ' && name.find_first_of(R"(/\:*?"<>|)") == std::string_view::npos &&
           std::ranges::none_of(name, isControl) && isUtf8(name) && !namesDevice(name);
}

} // namespace

void Storage::checkName(std::string_view name) {
    if (!isStorageName(name)) {
        throw Error("\"", name.substr(0, 2 * longestName), "\" cannot name stored data; use 1 to ", longestName,
                    R"( bytes of UTF-8 with none of /\:*?"<>|, no dot at either end, no space at the end, and not a)",
                    " device's name such as CON");
    }
}

Storage Storage::ofGame(std::string_view game) {
    checkName(game);
    return Storage(userDataFolder() / fromUtf8(game));
}

fs::path Storage::pathOf(std::string_view name) const { return folder_ / fromUtf8(name); }

auto Storage::doing(const char* action, std::string_view name, const auto& work) const {
    checkName(name);
    try {
        return work();
    } catch (const std::runtime_error& cause) {
        throw Error("cannot ", action, " ", toUtf8(pathOf(name)), ": ", cause.what());
    }
}

std::optional<std::string> Storage::read(std::string_view name) const {
    return doing("read", name, [&]() -> std::optional<std::string> {
        if (folder_.empty()) {
            const auto found = memory_.find(name);
            return found != memory_.end() ? std::optional(found->second) : std::nullopt;
        }
        const fs::path file = pathOf(name);
        if (!fs::exists(file)) {
            return std::nullopt;
        }
        return fs::is_regular_file(file) && fs::is_empty(file) ? "" : readInputFile(file, largestEntry);
    });
}

void Storage::write(std::string_view name, std::string_view bytes) {
    doing("save", name, [&] {
        if (bytes.size() > largestEntry) {
            throw Error("it is over the limit of ", largestEntry >> 20U, " MiB");
        }
        if (folder_.empty()) {
            memory_[std::string(name)] = bytes;
            return;
        }
        fs::create_directories(folder_);
        if (!std::exchange(hasWritten_, true)) {
            removeOldDrafts(folder_);
        }
        replaceFile(pathOf(name), bytes);
    });
}

void Storage::remove(std::string_view name) {
    doing("remove", name,
          [&] { return folder_.empty() ? memory_.erase(std::string(name)) > 0 : fs::remove(pathOf(name)); });
}

std::vector<std::string> Storage::names() const {
    std::vector<std::string> names;
    names.reserve(memory_.size());
    for (const auto& [name, bytes] : memory_) {
        names.push_back(name);
    }
    if (!folder_.empty() && fs::exists(folder_)) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
            if (std::string name = toUtf8(entry.path().filename()); entry.is_regular_file() && isStorageName(name)) {
                names.push_back(std::move(name));
            }
        }
    }
    std::ranges::sort(names);
    return names;
}

SavedValues Storage::load(std::string_view name) const {
    const std::optional<std::string> json = read(name);
    return doing("load", name, [&] { return json ? SavedValues::fromJson(*json) : SavedValues(); });
}

void Storage::save(std::string_view name, const SavedValues& values) {
    write(name, doing("save", name, [&] { return values.toJson(); }));
}

} // namespace hibana
