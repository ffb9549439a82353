#pragma once

#include <hibana/core/transform.hpp>
#include <hibana/render/tile_grid.hpp>
#include <hibana/text/text_style.hpp>
#include <hibana/tiled/tiled_properties.hpp>

namespace hibana {

/// What kind of object it is.
enum class TiledShape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Tile, Text };

/// An object of a map, with its template applied. It is measured in the pixels of the map's picture, whatever the
/// orientation, and with the offsets of its layers.
struct TiledObject {
    int id = 0;
    std::string name{};
    /// Its own, or else its template's or its tile's.
    std::string className{};
    TiledShape shape = TiledShape::Rectangle;
    bool visible = true;
    /// Between its layer and the next.
    int zIndex = 0;

    /// The point that it turns about: a rectangle's top left corner, and by default a tile's bottom left.
    Vec2 location{};
    Angle angle{};
    /// From `location`, before it is turned.
    Rect box{};
    /// The same for a polygon or a polyline, and for the corners of a rectangle or an ellipse on an isometric map.
    std::vector<Vec2> points{};

    /// For a tile object: its id in the map's `tileSet` with its flips, and its picture.
    Tile tile{};
    Texture texture{};
    /// For a text object.
    std::string text{};
    TextStyle textStyle{};

    /// Its own, and then its template's and its tile's.
    TiledProperties properties{};

    /// Places `box` and `points` on the map.
    [[nodiscard]] Affine affine() const { return Transform{location, angle}.affine(); }
    /// The upright rectangle around it.
    [[nodiscard]] Rect bounds() const { return affine().translated(box.location).bounds(box.size); }
    /// For a node or a `SpriteRenderer` at `location`: where that is in its box, as a fraction of the size.
    [[nodiscard]] Vec2 pivot() const {
        return {box.size.x > 0 ? -box.location.x / box.size.x : 0, box.size.y > 0 ? -box.location.y / box.size.y : 0};
    }
    /// For an entity with that pivot: places it, and stretches any texture to its size.
    [[nodiscard]] Transform transform() const {
        return {location, angle, texture ? box.size / texture.size() : Vec2(1)};
    }
};

} // namespace hibana
