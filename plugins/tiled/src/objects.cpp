#include "objects.hpp"

#include "property_list.hpp"

#include <hibana/text/text_block.hpp>

#include <algorithm>

namespace hibana::tiled {
namespace {

void readText(const Element& text, TiledObject& object) {
    constexpr std::array shares{0.f, 0.5f, 1.f, 0.f};
    object.shape = TiledShape::Text;
    object.text = text.text("text");
    object.textStyle = {.size = static_cast<float>(text.whole("pixelsize", 1, 4096, 16)),
                        .color = text.color("color", colors::black),
                        .bold = text.flag("bold", false),
                        .italic = text.flag("italic", false),
                        .align = {shares.at(text.choice("halign", {"left", "center", "right", "justify"})),
                                  shares.at(text.choice("valign", {"top", "center", "bottom"}))},
                        .wrapping = text.flag("wrap", false) ? Wrapping::Word : Wrapping::Off};
    if (object.text.size() > TextBlock::longestText) {
        text.refuse("its text is too long to show");
    }
}

void readShape(const Element& element, TiledObject& object) {
    if (const bool isPoint = element.flag("point", false); isPoint || element.flag("ellipse", false)) {
        object.shape = isPoint ? TiledShape::Point : TiledShape::Ellipse;
    }
    for (const auto& [kind, shape] : {std::pair("polygon", TiledShape::Polygon), {"polyline", TiledShape::Polyline}}) {
        if (const std::vector<const Element*> points = element.all(kind); !points.empty()) {
            object.shape = shape;
            object.points.resize(points.size());
            std::ranges::transform(points, object.points.begin(),
                                   [](const Element* point) { return point->point("x", "y"); });
        }
    }
    if (const Element* text = element.child("text")) {
        readText(*text, object);
    }
}

} // namespace

TileIds ObjectReader::readTilesets(const Element& owner) {
    return tilesets_.readAll(owner,
                             [this](const Element& layer) { return readLayer(layer, TileIds(content_.tileSet), {}); });
}

void ObjectReader::countCopies(const Element& parent, const TileIds& ids, Allowance& left) {
    for (const Element* element : parent.children) {
        if (element->kind == "group" || element->kind == "objectgroup") {
            countCopies(*element, ids, left);
        } else if (element->kind == "object" && parent.kind == "objectgroup") {
            Tile tile = element->find("template") != nullptr ? templateOf(*element, left).object.tile : Tile{};
            if (const std::uint32_t id = element->tileId("gid"); id != 0) {
                tile = element->trying([&] { return ids.resolve(id, false); }).tile;
            }
            tileOf(tile.id, *element, left);
        }
    }
}

std::vector<TiledObject> ObjectReader::readLayer(const Element& layer, const TileIds& ids, const Geometry& geometry) {
    std::vector<const Element*> elements = layer.all("object");
    if (layer.choice("draworder", {"topdown", "index"}) == 0) {
        std::ranges::sort(elements, {},
                          [](const Element* each) { return std::pair(each->number("y", 0), each->position); });
    }
    std::vector<TiledObject> objects;
    objects.reserve(elements.size());
    for (const Element* element : elements) {
        objects.push_back(place(read(*element, ids, geometry.isHexagonal), *element, geometry));
    }
    return objects;
}

const ObjectReader::Draft& ObjectReader::templateOf(const Element& element, Allowance& left) {
    const std::filesystem::path file = element.file("template");
    if (!templates_.contains(file)) {
        element.trying([&] {
            sources_.open(file, "template", [&](const Element& root) {
                const Element* object = root.child("object");
                if (object == nullptr) {
                    throw Error("it has no object");
                }
                templates_[file] = read(*object, readTilesets(root), false);
            });
        });
    }
    const Draft& draft = templates_[file];
    const TiledObject& copied = draft.object;
    left.take(std::ssize(copied.name) + std::ssize(copied.className) + std::ssize(copied.text) +
                  std::ssize(std::as_bytes(std::span(copied.points))),
              element);
    return draft;
}

const TiledTile* ObjectReader::tileOf(int id, const Element& element, Allowance& left) const {
    const auto tile = content_.tiles.find(id);
    if (tile == content_.tiles.end()) {
        return nullptr;
    }
    left.take(std::ssize(tile->second.className), element);
    return &tile->second;
}

ObjectReader::Draft ObjectReader::read(const Element& element, const TileIds& ids, bool hexagonal) {
    Draft draft = element.find("template") != nullptr ? templateOf(element, sources_.copiedBytes()) : Draft{};
    TiledObject& object = draft.object;
    object.id = element.whole("id", 0, std::numeric_limits<int>::max(), 0);
    object.name = element.text("name", object.name);
    object.className = element.className(object.className);
    object.visible = element.flag("visible", object.visible);
    object.location = element.point("x", "y");
    object.box.size = element.point("width", "height", object.box.size);
    if (element.find("rotation") != nullptr) {
        object.angle = Angle::degrees(element.number("rotation", 0));
    }
    readShape(element, object);
    if (const std::uint32_t id = element.tileId("gid"); id != 0) {
        const TileIds::Resolved resolved = element.trying([&] { return ids.resolve(id, hexagonal); });
        object.tile = resolved.tile;
        draft.tileset = resolved.tileset;
    }
    const TiledProperties inherited = std::exchange(object.properties, readProperties(element));
    object.properties.inherit(inherited);
    return draft;
}

TiledObject ObjectReader::place(Draft draft, const Element& element, const Geometry& geometry) {
    TiledObject& object = draft.object;
    object.location = geometry.project(object.location);
    Vec2 size = object.box.size;
    if (draft.tileset != nullptr) {
        object.shape = TiledShape::Tile;
        object.texture = content_.tileSet.textureAt(object.tile.id, 0);
        size = {size.x != 0 ? size.x : object.texture.size().x, size.y != 0 ? size.y : object.texture.size().y};
        const Vec2 alignment = draft.tileset->alignment.value_or(Vec2{geometry.isIsometric() ? 0.5f : 0, 1});
        object.box = draft.tileset->fit(object.texture.size(), {-alignment * size, size});
        if (const TiledTile* tile = tileOf(object.tile.id, element, sources_.copiedBytes())) {
            object.className = object.className.empty() ? tile->className : object.className;
            object.properties.inherit(tile->properties);
        }
        return std::move(object);
    }
    if (geometry.isIsometric() && object.shape <= TiledShape::Ellipse) {
        object.points = {{}, {size.x, 0}, size, {0, size.y}};
    }
    for (Vec2& point : object.points) {
        point = geometry.projectOffset(point);
    }
    object.box = object.points.empty() ? object.box : Rect::around(object.points);
    return std::move(object);
}

} // namespace hibana::tiled
