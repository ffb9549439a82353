#pragma once

#include <hibana/assets/assets.hpp>

#include <unordered_map>

namespace hibana {

/// Holds each file's asset once, however its path is spelled. Asking again by the same spelling touches no disk. A
/// `Handle` has a `useCount()`.
template <class Handle>
class FileCache {
public:
    /// `load` takes the file's absolute path.
    Handle get(const Assets& assets, const std::filesystem::path& path, const auto& load) {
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
            entry = byFile_.emplace(identity.native(), load(file)).first;
        }
        bySpelling_.emplace(path.native(), &entry->second);
        return entry->second;
    }

    /// Empty unless it is cached.
    [[nodiscard]] std::optional<Handle> find(const Assets& assets, const std::filesystem::path& path) const {
        const auto entry = byFile_.find(std::filesystem::canonical(assets.find(path)).native());
        return entry != byFile_.end() ? std::optional(entry->second) : std::nullopt;
    }

    void releaseUnused() {
        bySpelling_.clear();
        std::erase_if(byFile_, [](const auto& entry) { return entry.second.useCount() == 1; });
    }

private:
    std::unordered_map<std::filesystem::path::string_type, Handle> byFile_;
    std::unordered_map<std::filesystem::path::string_type, const Handle*> bySpelling_;
    std::size_t folderCount_ = 0;
};

} // namespace hibana
