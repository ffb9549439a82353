#include "map_reader.hpp"

#include "cell_data.hpp"
#include "objects.hpp"
#include "property_list.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace hibana::tiled {
namespace {

class MapReader {
public:
    MapReader(const Element& map, Sources& sources, detail::TiledContent& content)
        : map_(map), sources_(sources), content_(content), geometry_(Geometry::of(map)),
          objects_(sources, content, geometry_.layout.cellSize), ids_(objects_.readTilesets(map)) {}

    void read() {
        content_.background = map_.color("backgroundcolor", colors::transparent);
        content_.parallaxOrigin = map_.point("parallaxoriginx", "parallaxoriginy");
        content_.properties = readProperties(map_);
        infinite_ = map_.flag("infinite", false);
        const RectI finite{{}, infinite_ ? Vec2i{} : sizeOf(map_)};
        Allowance trial = sources_.copiedBytes();
        objects_.countCopies(map_, ids_, trial);
        readLayers(map_, {}, std::nullopt);
        // Templates may have brought more tilesets, so the grids come last.
        for (const auto& [index, element] : tileLayers_) {
            readTiles(*element, content_.layers[index].tiles);
        }
        content_.bounds =
            geometry_.boundsOf(infinite_ && lowest_.x <= highest_.x ? RectI{lowest_, highest_ - lowest_} : finite);
        const Vec2 before = glm::floor(offsets_.location);
        content_.extent = {content_.bounds.location + before,
                           content_.bounds.size + glm::ceil(offsets_.end()) - before};
        stack();
    }

private:
    static Vec2i sizeOf(const Element& element) {
        return Vec2i{element.whole("width", 0, TileGrid::longestFill),
                     element.whole("height", 0, TileGrid::longestFill)};
    }

    /// `outer` has the location, tint and parallax of the group.
    void readLayers(const Element& parent, const TiledLayer& outer, std::optional<std::size_t> group) {
        constexpr auto kinds = std::to_array<std::string_view>({"layer", "objectgroup", "imagelayer", "group"});
        for (const Element* element : parent.children) {
            const auto kind = static_cast<std::size_t>(std::ranges::find(kinds, element->kind) - kinds.begin());
            if (kind == kinds.size()) {
                continue;
            }
            TiledLayer layer = readCommon(*element, outer);
            layer.kind = static_cast<TiledLayerKind>(kind);
            layer.group = group;
            if (layer.kind == TiledLayerKind::Group) {
                content_.layers.push_back(layer);
                readLayers(*element, layer, content_.layers.size() - 1);
            } else {
                offsets_ = offsets_.united({layer.location});
                readContents(*element, layer);
                content_.layers.push_back(std::move(layer));
            }
        }
    }

    static TiledLayer readCommon(const Element& element, const TiledLayer& outer) {
        const Color tint = element.color("tintcolor", {}).faded(std::clamp(element.number("opacity", 1), 0.f, 1.f));
        return {.id = element.whole("id", 0, std::numeric_limits<int>::max(), 0),
                .name = element.text("name"),
                .className = element.text("class"),
                .visible = element.flag("visible", true),
                .location = outer.location + element.point("offsetx", "offsety"),
                .tint = {outer.tint.r * tint.r, outer.tint.g * tint.g, outer.tint.b * tint.b, outer.tint.a * tint.a},
                .parallax = outer.parallax * element.point("parallaxx", "parallaxy", {1, 1}),
                .properties = readProperties(element)};
    }

    void readContents(const Element& element, TiledLayer& layer) {
        if (layer.kind == TiledLayerKind::Tiles) {
            layer.location += geometry_.origin;
            tileLayers_.emplace_back(content_.layers.size(), &element);
        } else if (layer.kind == TiledLayerKind::Objects) {
            layer.objects = objects_.readLayer(element, ids_, geometry_);
            for (TiledObject& object : layer.objects) {
                object.location += layer.location;
            }
            layer.location = {};
        } else if (!element.text("image").empty()) {
            layer.location += element.point("x", "y"); // Where Tiled had the offset before 0.15.
            layer.repeatsX = element.flag("repeatx", false);
            layer.repeatsY = element.flag("repeaty", false);
            repeatingLayers_.take(layer.repeatsX || layer.repeatsY ? 1 : 0, element);
            layer.image = sources_.imageOf(element, layer.repeatsX && layer.repeatsY ? std::optional(Wrap::Repeat)
                                                                                     : std::nullopt);
        }
    }

    void readTiles(const Element& layer, TileGrid& grid) {
        grid = TileGrid::withLayout(content_.tileSet, geometry_.layout);
        const std::string encoding = layer.text("encoding", "csv");
        const std::string compression = layer.text("compression");
        std::vector<const Element*> holders = layer.all("chunk");
        if (holders.empty() && (!infinite_ || layer.find("data") != nullptr || !layer.ids.empty())) {
            holders.push_back(&layer);
        }
        for (const Element* holder : holders) {
            constexpr int farthest = Geometry::farthestCell;
            const RectI cells{
                Vec2i{holder->whole("x", -farthest, farthest, 0), holder->whole("y", -farthest, farthest, 0)},
                sizeOf(*holder)};
            const Vec2i end = cells.location + cells.size;
            const Vec2i blocks = ((end + 15) >> 4) - (cells.location >> 4);
            cells_.take(std::int64_t{blocks.x} * blocks.y * 256, *holder);
            lowest_ = glm::min(lowest_, cells.location);
            highest_ = glm::max(highest_, end);
            const auto width = static_cast<std::size_t>(cells.size.x);
            fill(grid, cells,
                 readCellData(*holder, encoding, compression, width * static_cast<std::size_t>(cells.size.y)), *holder);
        }
    }

    void fill(TileGrid& grid, const RectI& cells, const std::vector<std::uint32_t>& ids, const Element& holder) const {
        grid.generate(cells, [&](Vec2i cell) {
            const Vec2i inside = cell - cells.location;
            try {
                return ids_
                    .resolve(ids[static_cast<std::size_t>(std::int64_t{inside.y} * cells.size.x + inside.x)],
                             geometry_.isHexagonal)
                    .tile;
            } catch (const Error& cause) {
                holder.refuse(concat("in cell ", cell.x, ",", cell.y, ", ", cause.what()));
            }
        });
    }

    void stack() {
        int zIndex = -2 * static_cast<int>(content_.layers.size());
        for (TiledLayer& layer : content_.layers) {
            layer.zIndex = std::exchange(zIndex, zIndex + 2);
            for (TiledObject& object : layer.objects) {
                object.zIndex = layer.zIndex + 1;
            }
        }
    }

    const Element& map_;
    Sources& sources_;
    detail::TiledContent& content_;
    Geometry geometry_;
    ObjectReader objects_;
    TileIds ids_;
    bool infinite_ = false;
    Allowance cells_{TiledMap::mostCells, "cells"};
    Allowance repeatingLayers_{TiledMap::mostRepeatingLayers, "repeating image layers"};
    std::vector<std::pair<std::size_t, const Element*>> tileLayers_;
    /// Around the offsets of all layers, and zero.
    Rect offsets_;
    /// Around all cells that have data.
    Vec2i lowest_{std::numeric_limits<int>::max()};
    Vec2i highest_{std::numeric_limits<int>::min()};
};

} // namespace

std::shared_ptr<detail::TiledContent> readMap(const std::filesystem::path& file, Assets& assets,
                                              const TextureOptions& options) {
    auto content = std::make_shared<detail::TiledContent>();
    Sources sources(assets, options);
    sources.open(file, "map", [&](const Element& map) { MapReader(map, sources, *content).read(); });
    return content;
}

} // namespace hibana::tiled
