#pragma once

#include <hibana/assets/assets.hpp>
#include <hibana/assets/file_watcher.hpp>

#include <optional>
#include <unordered_map>

namespace hibana {

/// Holds each file's asset once, however its path is spelled. Asking again by the same spelling touches no disk. A
/// `Handle` has a `useCount()`.
template <class Handle>
class FileCache {
public:
    /// `load(file)` takes the file's absolute path. `reload(file, handle)` is kept, and changes the asset in place when
    /// its files change; see `FileWatcher`.
    template <class Reload = std::nullptr_t>
    Handle get(const Assets& assets, const std::filesystem::path& path, const auto& load, Reload reload = nullptr) {
        if (std::exchange(folderCount_, assets.folderCount()) != assets.folderCount()) {
            bySpelling_.clear();
        }
        if (const auto known = bySpelling_.find(path.native()); known != bySpelling_.end()) {
            return *known->second;
        }
        const std::filesystem::path file = assets.find(path);
        const std::filesystem::path identity = std::filesystem::canonical(file);
        auto entry = byFile_.find(identity.native());
        if (entry == byFile_.end()) {
            entry = byFile_.emplace(identity.native(), loadEntry(assets.watcher(), file, load, reload)).first;
        }
        bySpelling_.emplace(path.native(), &entry->second->handle);
        return entry->second->handle;
    }

    /// Empty unless it is cached.
    [[nodiscard]] std::optional<Handle> find(const Assets& assets, const std::filesystem::path& path) const {
        const auto entry = byFile_.find(std::filesystem::canonical(assets.find(path)).native());
        return entry != byFile_.end() ? std::optional(entry->second->handle) : std::nullopt;
    }

    /// Drops the assets that nothing else holds.
    void releaseUnused() {
        bySpelling_.clear();
        std::erase_if(byFile_, [](const auto& entry) { return entry.second->handle.useCount() == 1; });
    }

private:
    struct Entry {
        Handle handle{};
        std::shared_ptr<FileWatcher::Watch> watch{};
    };

    template <class Reload>
    static std::unique_ptr<Entry> loadEntry(FileWatcher& watcher, const std::filesystem::path& file, const auto& load,
                                            Reload reload) {
        if constexpr (std::is_null_pointer_v<Reload>) {
            return std::make_unique<Entry>(Entry{load(file)});
        } else {
            auto entry = std::make_unique<Entry>();
            entry->watch = watcher.watch(
                [&] {
                    watcher.dependOn(file);
                    entry->handle = load(file);
                },
                [&watcher, &handle = entry->handle, file, reload] {
                    watcher.dependOn(file);
                    reload(file, handle);
                });
            return entry;
        }
    }

    std::unordered_map<std::filesystem::path::string_type, std::unique_ptr<Entry>> byFile_;
    std::unordered_map<std::filesystem::path::string_type, const Handle*> bySpelling_;
    std::size_t folderCount_ = 0;
};

} // namespace hibana
