#pragma once

#include <hibana/tiled/tiled_map.hpp>

#include <unordered_map>

namespace hibana {

/// All that was read from a map's files.
struct detail::TiledContent {
    std::vector<TiledLayer> layers{};
    TileSet tileSet{};
    /// Only those that have something to say.
    std::unordered_map<int, TiledTile> tiles{};
    TiledTile plainTile{};
    Rect bounds{};
    Rect extent{};
    Color background{};
    Vec2 parallaxOrigin{};
    TiledProperties properties{};
};

} // namespace hibana
