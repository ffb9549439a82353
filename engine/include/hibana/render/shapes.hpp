#pragma once

#include <hibana/render/box_style.hpp>
#include <hibana/render/outline.hpp>

#include <array>
#include <variant>

namespace hibana {

class RenderQueue;
struct Affine;

/// The look of a line, which lies half on either side of its points.
struct Stroke {
    Color color{};
    /// Under a transform that stretches one way more than the other, it follows the lesser.
    float width = 1;
    /// Round ends and joins. Otherwise the ends are cut square at their points, and joins are mitred.
    bool rounded = false;
};

/// The look of a filled shape.
struct ShapeStyle {
    Color fill{};
    Color border{};
    /// Inside a circle's edge, and half on either side of a triangle's or polygon's.
    float borderWidth = 0;
};

/// Anti-aliased shapes as plain data.
namespace shapes {

/// A square of one unit, by its top left corner.
struct Pixel {
    Vec2 location{};
    Color color{};
};

/// A straight line.
struct Line {
    Vec2 from{};
    Vec2 to{};
    Stroke stroke{};
};

/// Lines that join points in turn.
struct Polyline {
    std::vector<Vec2> points{};
    Stroke stroke{};
    /// Joins the last point to the first.
    bool closed = false;
};

/// An upright box, which may be rounded.
struct Rectangle {
    Rect box{};
    BoxStyle style{};
};

/// A filled circle.
struct Circle {
    Vec2 center{};
    float radius = 0;
    ShapeStyle style{};
};

/// A filled triangle.
struct Triangle {
    std::array<Vec2, 3> corners{};
    ShapeStyle style{};
};

/// A filled outline, which may be concave.
struct Polygon {
    Outline outline{};
    ShapeStyle style{};
};

} // namespace shapes

/// Any one of the shapes.
using Shape = std::variant<shapes::Pixel, shapes::Line, shapes::Polyline, shapes::Rectangle, shapes::Circle,
                           shapes::Triangle, shapes::Polygon>;

/// `transform` places its points.
void drawShape(RenderQueue& queue, const Shape& shape, const Affine& transform, float opacity = 1);
/// The rectangle around a shape's points, without the width of its lines.
[[nodiscard]] Rect boundsOf(const Shape& shape);
/// How far past that it may draw.
[[nodiscard]] float overhangOf(const Shape& shape);

} // namespace hibana
