#pragma once

#include "tilesets.hpp"

namespace hibana::tiled {

/// Reads objects, with their templates, each file once.
class ObjectReader {
public:
    ObjectReader(Sources& sources, detail::TiledContent& content, Vec2 cellSize)
        : sources_(sources), content_(content), tilesets_(sources, content, cellSize) {}

    /// Those that a map or a template lists. Their tiles may have objects too.
    [[nodiscard]] TileIds readTilesets(const Element& owner);
    /// Takes from `left` what the objects of a map or a group will copy, so that too much is refused before any is.
    void countCopies(const Element& parent, const TileIds& ids, Allowance& left);
    /// Those of an object layer, in drawing order.
    [[nodiscard]] std::vector<TiledObject> readLayer(const Element& layer, const TileIds& ids,
                                                     const Geometry& geometry);

private:
    /// An object as its file has it, before it is placed on a map.
    struct Draft {
        TiledObject object{};
        /// Null unless it is a tile.
        const Tileset* tileset = nullptr;
    };

    [[nodiscard]] Draft read(const Element& element, const TileIds& ids, bool hexagonal);
    /// Takes the size of a copy from `left`.
    [[nodiscard]] const Draft& templateOf(const Element& element, Allowance& left);
    /// The same for its class. Null if the tileset says nothing of that tile.
    const TiledTile* tileOf(int id, const Element& element, Allowance& left) const;
    [[nodiscard]] TiledObject place(Draft draft, const Element& element, const Geometry& geometry);

    Sources& sources_;
    const detail::TiledContent& content_;
    TilesetReader tilesets_;
    std::map<std::filesystem::path, Draft> templates_;
};

} // namespace hibana::tiled
