#include "map_reader.hpp"

#include <hibana/tiled/tiled_plugin.hpp>

namespace hibana {

TiledPlugin::TiledPlugin(const TiledConfig& config, Assets& assets, Scenes& scenes) : config_(config), assets_(assets) {
    scenes.didChange.connect(this, [this](SceneTransition) {
        if (!assets_.watcher().isOn()) {
            maps_.releaseUnused();
        }
    });
}

TiledMap TiledPlugin::map(const FilePath& path) {
    const auto read = [this](const std::filesystem::path& file, const TiledMap& map) {
        auto& versions = *map.versions_;
        versions.push_back(tiled::readMap(file, assets_, config_.textures));
        if (versions.size() > 1) {
            for (TiledLayer& old : versions[versions.size() - 2]->layers) {
                old.tiles = {};
            }
        }
    };
    const auto load = [&read](const std::filesystem::path& file) {
        TiledMap map;
        map.versions_ = std::make_shared<decltype(map.versions_)::element_type>();
        read(file, map);
        return map;
    };
    return maps_.get(assets_, path, load, read);
}

} // namespace hibana
