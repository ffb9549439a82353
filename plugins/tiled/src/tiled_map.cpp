#include "content.hpp"

#include <algorithm>

namespace hibana {
namespace {

const TiledObject* firstObject(std::span<const TiledLayer> layers, const auto& wanted, auto TiledObject::* member) {
    for (const TiledLayer& layer : layers) {
        if (const auto found = std::ranges::find(layer.objects, wanted, member); found != layer.objects.end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace

std::size_t TiledMap::revision() const {
    if (!versions_) {
        throw Error("an empty TiledMap was used; load one with TiledPlugin::map");
    }
    return versions_->size() - 1;
}

const detail::TiledContent& TiledMap::content() const {
    const std::size_t current = revision();
    return *(*versions_)[current];
}

std::span<const TiledLayer> TiledMap::layers() const { return content().layers; }

const TiledLayer& TiledMap::layer(std::string_view name) const {
    const std::span all = layers();
    const auto found = std::ranges::find(all, name, &TiledLayer::name);
    if (found == all.end()) {
        throw Error("the map has no layer \"", name, "\"; it has ",
                    commaList(all, [](const TiledLayer& each) { return each.name; }));
    }
    return *found;
}

const TiledObject* TiledMap::findObject(std::string_view name) const {
    return firstObject(layers(), name, &TiledObject::name);
}

const TiledObject* TiledMap::findObject(int id) const { return firstObject(layers(), id, &TiledObject::id); }

const TileSet& TiledMap::tileSet() const { return content().tileSet; }

const TiledTile& TiledMap::tile(int id) const {
    const auto found = content().tiles.find(id);
    return found != content().tiles.end() ? found->second : content().plainTile;
}

Rect TiledMap::bounds() const { return content().bounds; }

Rect TiledMap::extent() const { return content().extent; }

Color TiledMap::background() const { return content().background; }

Vec2 TiledMap::parallaxOrigin() const { return content().parallaxOrigin; }

const TiledProperties& TiledMap::properties() const { return content().properties; }

} // namespace hibana
