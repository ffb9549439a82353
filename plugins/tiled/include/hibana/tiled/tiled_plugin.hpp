#pragma once

#include <hibana/assets/file_cache.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/scene/scenes.hpp>
#include <hibana/tiled/tiled_map.hpp>

namespace hibana {

/// For `use<TiledPlugin>`.
struct TiledConfig {
    /// For the images of all maps.
    TextureOptions textures{};
};

/// The plugin that loads Tiled's maps.
class TiledPlugin {
public:
    /// What a callback of `use` gets.
    using Config = TiledConfig;

    /// For the container.
    TiledPlugin(const TiledConfig& config, Assets& assets, Scenes& scenes);

    /// XML or JSON, with its tilesets, templates and images. It is found, cached and reloaded as other assets are.
    /// Throws an error that names the file, the place and the cause.
    [[nodiscard]] TiledMap map(const FilePath& path);

    /// Makes it an `Owner`.
    [[nodiscard]] const LifetimeWatch& lifetime() const { return lifetime_.watch(); }

private:
    TiledConfig config_;
    Assets& assets_;
    FileCache<TiledMap> maps_;
    Lifetime lifetime_;
};

} // namespace hibana
