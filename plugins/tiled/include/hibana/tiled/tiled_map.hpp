#pragma once

#include <hibana/tiled/tiled_object.hpp>

namespace hibana {

namespace detail {
struct TiledContent;
}

/// What a layer holds.
enum class TiledLayerKind : std::uint8_t { Tiles, Objects, Image, Group };

/// One layer of a map. Its location, tint and parallax include those of its groups.
struct TiledLayer {
    TiledLayerKind kind = TiledLayerKind::Tiles;
    int id = 0;
    std::string name{};
    std::string className{};
    /// The place of its group in the map's list.
    std::optional<std::size_t> group{};
    /// A hidden group hides its layers.
    bool visible = true;
    /// The top layer has -2, and each lower one is 2 less, so that by default a game draws over its map.
    int zIndex = 0;
    /// Where its own origin is on the map. Objects have their offset in their own locations.
    Vec2 location{};
    /// Its alpha has the opacity too.
    Color tint{};
    Vec2 parallax{1, 1};

    /// Only those for its kind have anything.
    TileGrid tiles{};
    /// In drawing order.
    std::vector<TiledObject> objects{};
    Texture image{};
    bool repeatsX = false;
    bool repeatsY = false;

    /// Its own, without those of its groups.
    TiledProperties properties{};
};

/// What a tileset says of one tile.
struct TiledTile {
    std::string className{};
    TiledProperties properties{};
    /// From the collision editor, measured from the top left corner of its picture.
    std::vector<TiledObject> shapes{};
};

/// A shared handle to a map. `TiledPlugin::map` loads one, and only hot reload changes it. What its functions point to
/// lasts as long as the map. All but `useCount` throw for an empty handle.
class TiledMap {
public:
    /// Of the map's file, and of each tileset's and template's.
    static constexpr std::uintmax_t largestFile = std::uintmax_t{64} << 20U;
    static constexpr std::size_t mostElements = std::size_t{1} << 20U;
    /// Of elements in elements, and of templates and tilesets that name others.
    static constexpr std::size_t deepestNesting = 64;
    /// In all tile layers together, each taken in whole blocks of 16x16.
    static constexpr std::int64_t mostCells = std::int64_t{8192} * 8192;
    /// In all tilesets together.
    static constexpr std::int64_t mostTiles = 1 << 20;
    /// Image layers that repeat either way.
    static constexpr std::int64_t mostRepeatingLayers = 256;
    /// Of what templates give their objects, and of images with a transparent colour.
    static constexpr std::int64_t mostCopiedBytes = std::int64_t{512} << 20U;

    TiledMap() = default;

    /// From the bottom up, with each group before its layers.
    [[nodiscard]] std::span<const TiledLayer> layers() const;
    /// The first of that name. If there is none it throws, listing those that there are.
    [[nodiscard]] const TiledLayer& layer(std::string_view name) const;
    /// The first with that name or id, or null.
    [[nodiscard]] const TiledObject* findObject(std::string_view name) const;
    [[nodiscard]] const TiledObject* findObject(int id) const;

    /// The tiles of all its tilesets. One with the property `oneWay` is a platform, and one whose `solid` is false is
    /// open.
    [[nodiscard]] const TileSet& tileSet() const;
    /// By an id of that set.
    [[nodiscard]] const TiledTile& tile(int id) const;

    /// Around its cells, in pixels; for an infinite map, around the chunks that it has.
    [[nodiscard]] Rect bounds() const;
    /// The same, with room for the offsets of its layers.
    [[nodiscard]] Rect extent() const;
    /// Transparent if it has none.
    [[nodiscard]] Color background() const;
    /// With the middle of the view here, every layer is where it would be without parallax.
    [[nodiscard]] Vec2 parallaxOrigin() const;
    [[nodiscard]] const TiledProperties& properties() const;

    /// Counts its reloads.
    [[nodiscard]] std::size_t revision() const;
    /// How many handles share the map.
    [[nodiscard]] long useCount() const { return versions_.use_count(); }

private:
    friend class TiledPlugin;

    [[nodiscard]] const detail::TiledContent& content() const;

    /// The last is current. Games may still point into the others, whose grids are emptied.
    std::shared_ptr<std::vector<std::shared_ptr<detail::TiledContent>>> versions_;
};

} // namespace hibana
