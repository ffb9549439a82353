#pragma once

#include "content.hpp"
#include "geometry.hpp"
#include "sources.hpp"

namespace hibana::tiled {

/// What one of Tiled's tilesets became in a map's `TileSet`.
struct Tileset {
    /// The id that its tile 0 has there.
    int first = 0;
    int count = 0;
    Vec2 offset{};
    /// Where a tile object's location is in its box. With none, that depends on the map.
    std::optional<Vec2> alignment{};
    bool keepsAspect = false;

    /// Where a picture goes that is to fill a box.
    [[nodiscard]] Rect fit(Vec2 picture, const Rect& box) const;
};

/// Turns the global ids of one file into tiles.
class TileIds {
public:
    struct Resolved {
        Tile tile{};
        const Tileset* tileset = nullptr;
    };

    explicit TileIds(const TileSet& tiles) : tiles_(&tiles) {}

    void add(int firstId, const Tileset& tileset) { ranges_[static_cast<std::uint32_t>(firstId)] = &tileset; }
    /// Throws an error that gives only the cause, unless the id is 0 or a tile's.
    [[nodiscard]] Resolved resolve(std::uint32_t globalId, bool hexagonal) const;

private:
    const TileSet* tiles_;
    std::map<std::uint32_t, const Tileset*, std::greater<>> ranges_;
};

/// Reads the tilesets of a map and its templates, each file once.
class TilesetReader {
public:
    /// Reads the shapes of a tile's collision layer.
    using ShapeReader = FunctionRef<std::vector<TiledObject>(const Element& layer)>;

    TilesetReader(Sources& sources, detail::TiledContent& content, Vec2 cellSize)
        : sources_(sources), content_(content), cellSize_(cellSize) {}

    /// Those that a map or a template lists.
    [[nodiscard]] TileIds readAll(const Element& owner, ShapeReader readShapes);

private:
    [[nodiscard]] const Tileset& read(const Element& element, ShapeReader readShapes);
    [[nodiscard]] std::vector<Texture> cutSheet(const Element& element);
    [[nodiscard]] std::vector<Texture> collectImages(const Element& element);
    void describeTile(const Element& element, const Tileset& tileset, ShapeReader readShapes);

    Sources& sources_;
    detail::TiledContent& content_;
    Vec2 cellSize_;
    Allowance tiles_{TiledMap::mostTiles, "tiles"};
    std::deque<Tileset> tilesets_;
    std::map<std::filesystem::path, const Tileset*> byFile_;
};

} // namespace hibana::tiled
