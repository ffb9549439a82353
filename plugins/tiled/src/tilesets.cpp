#include "tilesets.hpp"

#include "property_list.hpp"

#include <algorithm>

namespace hibana::tiled {
namespace {

constexpr std::uint32_t idBits = 0x0FFFFFFF;
constexpr int lastTile = TiledMap::mostTiles - 1;

} // namespace

Rect Tileset::fit(Vec2 picture, const Rect& box) const {
    Vec2 scale = box.size / picture;
    scale = keepsAspect ? Vec2(std::min(scale.x, scale.y)) : scale;
    const Vec2 size = keepsAspect ? picture * scale : box.size;
    return {box.location + (box.size - size) * 0.5f + offset * scale, size};
}

TileIds::Resolved TileIds::resolve(std::uint32_t globalId, bool hexagonal) const {
    const std::uint32_t id = globalId & idBits;
    if (id == 0) {
        return {};
    }
    const auto range = ranges_.lower_bound(id);
    const int local = range != ranges_.end() ? static_cast<int>(id - range->first) : 0;
    if (range == ranges_.end() || local >= range->second->count ||
        !tiles_->textureAt(range->second->first + local, 0)) {
        throw Error("the tile id ", id, " is in none of the tilesets");
    }
    const auto has = [globalId](unsigned bit) { return (globalId >> bit & 1U) != 0; };
    Tile tile{.id = range->second->first + local, .flip = {has(31), has(30)}, .transposed = has(29) && !hexagonal};
    if (hexagonal) {
        tile.sixths = static_cast<std::uint8_t>((has(29) ? 1 : 0) + (has(28) ? 2 : 0));
    }
    return {tile, range->second};
}

TileIds TilesetReader::readAll(const Element& owner, ShapeReader readShapes) {
    TileIds ids(content_.tileSet);
    for (const Element* element : owner.all("tileset")) {
        const int firstId = element->whole("firstgid", 1, idBits);
        if (element->find("source") == nullptr) {
            ids.add(firstId, read(*element, readShapes));
            continue;
        }
        const std::filesystem::path file = element->file("source");
        if (!byFile_.contains(file)) {
            element->trying([&] {
                sources_.open(file, "tileset", [&](const Element& root) { byFile_[file] = &read(root, readShapes); });
            });
        }
        ids.add(firstId, *byFile_[file]);
    }
    return ids;
}

const Tileset& TilesetReader::read(const Element& element, ShapeReader readShapes) {
    if (element.child("tiles") != nullptr) {
        element.refuse("it is JSON of Tiled before 1.2; save it again in a newer one");
    }
    const std::vector<Texture> pictures = element.text("image").empty() ? collectImages(element) : cutSheet(element);
    Tileset& tileset = tilesets_.emplace_back(Tileset{content_.tileSet.count(), static_cast<int>(pictures.size())});
    if (const Element* offset = element.child("tileoffset")) {
        tileset.offset = offset->point("x", "y");
    }
    if (const std::size_t place =
            element.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                                               "bottomleft", "bottom", "bottomright"});
        place > 0) {
        tileset.alignment = Vec2{(place - 1) % 3, (place - 1) / 3} * 0.5f;
    }
    tileset.keepsAspect = element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    const bool fillsCell = element.choice("tilerendersize", {"tile", "grid"}) == 1;

    for (const Texture& picture : pictures) {
        const Vec2 size = fillsCell ? cellSize_ : picture.size();
        const Rect box = picture ? tileset.fit(picture.size(), {{0, -size.y}, size}) : Rect{};
        // A transposed picture keeps its size, which only in a square cell is the same as filling that.
        const bool isCell = box == Rect{{0, -cellSize_.y}, cellSize_} && cellSize_.x == cellSize_.y;
        content_.tileSet.add(picture, isCell || !picture ? std::nullopt : std::optional(box));
    }
    for (const Element* tile : element.all("tile")) {
        describeTile(*tile, tileset, readShapes);
    }
    return tileset;
}

std::vector<Texture> TilesetReader::cutSheet(const Element& element) {
    constexpr int largest = Image::largestSide;
    const SheetGrid grid{Vec2i{element.whole("tilewidth", 1, largest), element.whole("tileheight", 1, largest)},
                         element.whole("margin", 0, largest, 0), element.whole("spacing", 0, largest, 0)};
    const Texture image = sources_.imageOf(element);
    const SpriteSheet sheet = element.trying([&] { return SpriteSheet(image, grid); });
    // If the image has grown since the tileset was saved, its tiles keep their ids.
    const int stated = element.whole("columns", 0, largest, 0);
    if (stated > sheet.columns()) {
        element.refuse(concat("it has ", stated, " columns, but its image has room for ", sheet.columns()));
    }
    const int columns = stated > 0 ? stated : sheet.columns();
    tiles_.take(sheet.count(), element);
    std::vector<Texture> pictures;
    pictures.reserve(sheet.frames().size());
    for (int tile = 0; tile < columns * sheet.rows(); ++tile) {
        pictures.push_back(sheet.at(tile % columns, tile / columns));
    }
    return pictures;
}

std::vector<Texture> TilesetReader::collectImages(const Element& element) {
    std::vector<Texture> pictures;
    for (const Element* tile : element.all("tile")) {
        const int id = tile->whole("id", 0, lastTile);
        if (id >= std::ssize(pictures)) {
            tiles_.take(id + 1 - std::ssize(pictures), *tile);
            pictures.resize(static_cast<std::size_t>(id) + 1);
        }
        if (tile->text("image").empty()) {
            continue;
        }
        const Texture image = sources_.imageOf(*tile);
        const Vec2i size = image.size();
        const Vec2i corner{tile->whole("x", 0, size.x - 1, 0), tile->whole("y", 0, size.y - 1, 0)};
        const Vec2i room = size - corner;
        const Vec2i part{tile->whole("width", 1, room.x, room.x), tile->whole("height", 1, room.y, room.y)};
        pictures[static_cast<std::size_t>(id)] = part == size ? image : image.region({corner, part});
    }
    return pictures;
}

void TilesetReader::describeTile(const Element& element, const Tileset& tileset, ShapeReader readShapes) {
    const int local = element.whole("id", 0, std::numeric_limits<int>::max());
    if (local >= tileset.count) { // Tiled keeps what it knew of tiles that the image has lost.
        return;
    }
    const int id = tileset.first + local;
    std::vector<TileFrame> frames;
    for (const Element* frame : element.all("frame")) {
        const int shown = tileset.first + frame->whole("tileid", 0, tileset.count - 1);
        if (!content_.tileSet.textureAt(shown, 0)) {
            frame->refuseField("tileid", "a tile with an image");
        }
        const int milliseconds = frame->whole("duration", 0, std::numeric_limits<int>::max());
        frames.push_back(
            {shown, Seconds(milliseconds > 0 ? milliseconds / 1000.0 : 1e9)}); // Tiled stays on a frame of 0.
    }
    content_.tileSet.animate(id, frames);

    const Element* shapes = element.child("objectgroup");
    TiledTile tile{element.className(), readProperties(element),
                   shapes != nullptr ? readShapes(*shapes) : std::vector<TiledObject>()};
    element.trying([&] {
        const Solidity unlessOneWay = tile.properties.get("solid", true) ? Solidity::Solid : Solidity::Open;
        content_.tileSet.setSolidity(id, tile.properties.get("oneWay", false) ? Solidity::OneWay : unlessOneWay);
    });
    content_.tiles[id] = std::move(tile);
}

} // namespace hibana::tiled
