#include <hibana/assets/file_watcher.hpp>
#include <hibana/core/log.hpp>
#include <hibana/core/utf8_path.hpp>

#include <algorithm>
#include <map>

namespace hibana {
namespace {

constexpr std::chrono::milliseconds timeBetweenLooks{100};

using FileStamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

FileStamp stampOf(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

} // namespace

struct FileWatcher::Watch {
    struct Stamps {
        FileStamp read{};
        FileStamp lastSeen{};
    };

    /// A file that has changed, or null. Unless `atOnce`, one that is still changing is left to be finished.
    const std::filesystem::path* look(bool atOnce) {
        const std::filesystem::path* changed = nullptr;
        bool settled = true;
        for (auto& [file, stamps] : files) {
            const FileStamp now = stampOf(file);
            settled = std::exchange(stamps.lastSeen, now) == now && settled;
            changed = now != stamps.read ? &file : changed;
        }
        return settled || atOnce ? changed : nullptr;
    }

    Callback<void()> reload{};
    std::map<std::filesystem::path, Stamps> files{};
};

FileWatcher::FileWatcher(const Log& log) : log_(log) {}

FileWatcher::~FileWatcher() = default;

std::shared_ptr<FileWatcher::Watch> FileWatcher::watch(FunctionRef<void()> load, Callback<void()> reload) {
    auto made = std::make_shared<Watch>(Watch{std::move(reload)});
    const ScopedValue loading(loading_, made.get());
    load();
    if (watches_.size() == watches_.capacity()) {
        std::erase_if(watches_, [](const std::weak_ptr<Watch>& old) { return old.expired(); });
        watches_.reserve(2 * watches_.size());
    }
    watches_.push_back(made);
    return made;
}

void FileWatcher::dependOn(const std::filesystem::path& file) {
    if (loading_ != nullptr && !loading_->files.contains(file)) {
        const FileStamp stamp = stampOf(file);
        loading_->files[file] = {stamp, stamp};
    }
}

void FileWatcher::update() {
    const bool atOnce = std::exchange(wanted_, false);
    if (!atOnce && (!on_ || std::chrono::steady_clock::now() < nextLook_)) {
        return;
    }
    bool any = false;
    for (const std::weak_ptr<Watch>& each : std::vector(watches_)) { // Reloading may load more.
        const std::shared_ptr<Watch> watch = each.lock();
        if (const std::filesystem::path* file = watch ? watch->look(atOnce) : nullptr) {
            std::error_code unresolved;
            const std::filesystem::path resolved = std::filesystem::weakly_canonical(*file, unresolved);
            const std::string name = toUtf8(unresolved ? *file : resolved);
            if (reload(*watch)) {
                log_.info("reloaded what uses ", name);
                any = true;
            }
        }
    }
    nextLook_ = std::chrono::steady_clock::now() + timeBetweenLooks;
    if (any) {
        reloaded.emit();
    }
}

bool FileWatcher::reload(Watch& watch) {
    const ScopedValue loading(loading_, &watch);
    const auto before = std::exchange(watch.files, {});
    try {
        watch.reload();
        return true;
    } catch (const std::runtime_error& cause) {
        log_.warning("the old asset stays: ", cause.what());
        for (const auto& [file, stamps] : before) { // It may not have got as far as them all.
            dependOn(file);
        }
        return false;
    }
}

} // namespace hibana
