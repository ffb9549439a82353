#pragma once

#include <hibana/assets/assets.hpp>
#include <hibana/core/callback.hpp>
#include <hibana/core/utf8_path.hpp>

namespace hibana {

/// Reads and decodes files on another thread, and puts them in the caches. It holds them for as long as it lives, so
/// asking for one afterwards costs nothing. Destroying it waits for the file in hand, and drops the rest.
class AssetLoader {
public:
    /// What is left to do on the app's thread. It returns whatever keeps the asset cached.
    using Finish = Callback<std::shared_ptr<void>()>;

    /// It must not outlive the assets.
    explicit AssetLoader(Assets& assets);
    AssetLoader(AssetLoader&& other) noexcept;
    ~AssetLoader();

    // Each of these throws at once if the file cannot be found.
    void addTexture(const FilePath& path, const TextureOptions& options = {});
    void addFont(const FilePath& path, int index = 0);
    /// For other kinds. `decode` runs on the other thread, with the file's absolute path.
    void add(const FilePath& path, Callback<Finish(const std::filesystem::path&)> decode);

    /// For one that was cached already: keeps it so. Returns whether there was one.
    template <class Handle>
    bool hold(std::optional<Handle> cached) {
        if (cached) {
            keep(std::make_shared<Handle>(std::move(*cached)));
        }
        return cached.has_value();
    }

    /// Call it in each frame. It finishes what has been decoded, for a few milliseconds, and returns whether all is
    /// loaded. A bad file throws here, once; the rest can still be loaded.
    bool update();
    /// From 0 to 1, by the sizes of the files.
    [[nodiscard]] float progress() const;

private:
    struct State;

    [[nodiscard]] State& state() const;
    void keep(std::shared_ptr<void> asset);

    std::unique_ptr<State> state_;
};

} // namespace hibana
