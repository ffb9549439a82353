#pragma once

#include <hibana/core/function_ref.hpp>
#include <hibana/core/signal.hpp>

#include <filesystem>

namespace hibana {

class Log;

/// Loads assets again when their files change. `Assets::watcher` gives the app's.
class FileWatcher : Pinned {
public:
    /// One asset's files. It is watched for as long as this is held.
    struct Watch;

    /// For `Assets`.
    explicit FileWatcher(const Log& log);
    ~FileWatcher();

    /// Whether it looks at the files a few times a second. `--hot-reload` turns it on.
    [[nodiscard]] bool isOn() const { return on_; }
    void setOn(bool on) { on_ = on; }
    /// Has it look once, at the start of the next frame, whether it is on or not.
    void reloadChanged() { wanted_ = true; }

    /// Assets have just changed.
    Signal<> reloaded;

    /// For a new kind of asset: calls `load` now, and `reload` whenever a file changes that the last of those calls
    /// gave to `dependOn`. To keep the old asset, `reload` throws; the message is logged.
    [[nodiscard]] std::shared_ptr<Watch> watch(FunctionRef<void()> load, Callback<void()> reload);
    /// Call it before reading the file, which need not exist.
    void dependOn(const std::filesystem::path& file);

    /// For the host, at the start of each frame.
    void update();

private:
    /// Returns whether it succeeded.
    bool reload(Watch& watch);

    const Log& log_;
    /// What an asset is made of comes before it.
    std::vector<std::weak_ptr<Watch>> watches_;
    Watch* loading_ = nullptr;
    std::chrono::steady_clock::time_point nextLook_{};
    bool on_ = false;
    bool wanted_ = false;
};

} // namespace hibana
