#include "render/facets.hpp"
#include "render/polygon_filler.hpp"
#include "render/stroker.hpp"

#include <hibana/render/shapes.hpp>

namespace hibana {
namespace {

Stroke borderOf(const ShapeStyle& style) { return {style.border, style.borderWidth}; }

struct ShapeDrawer {
    RenderQueue& queue;
    const Affine& transform;
    float opacity;

    void stroke(std::span<const Vec2> points, Stroke look, bool closed) const {
        look.color = look.color.faded(opacity);
        drawStroke(queue, points, closed, look, transform);
    }

    void operator()(const shapes::Pixel& pixel) const {
        queue.drawBox({.fill = pixel.color}, transform.translated(pixel.location), {1, 1}, opacity);
    }
    void operator()(const shapes::Line& line) const { stroke(std::array{line.from, line.to}, line.stroke, false); }
    void operator()(const shapes::Polyline& line) const { stroke(line.points, line.stroke, line.closed); }
    void operator()(const shapes::Rectangle& rectangle) const {
        queue.drawBox(rectangle.style, transform.translated(rectangle.box.location), rectangle.box.size, opacity);
    }
    void operator()(const shapes::Circle& circle) const {
        const auto& [center, radius, style] = circle;
        if (radius > 0) {
            queue.drawBox({style.fill, style.border, style.borderWidth, radius}, transform.translated(center - radius),
                          Vec2(2 * radius), opacity);
        }
    }
    void operator()(const shapes::Triangle& triangle) const {
        const auto [a, b, c] = triangle.corners;
        fillPolygon(queue, cross(b - a, c - a) > 0 ? triangle.corners : std::array{a, c, b},
                    std::array<Outline::Triangle, 1>{{{0, 1, 2}}}, transform, triangle.style.fill.faded(opacity));
        stroke(triangle.corners, borderOf(triangle.style), true);
    }
    void operator()(const shapes::Polygon& polygon) const {
        const Rect area = polygon.outline.bounds().grown(mitreLimit * polygon.style.borderWidth);
        if (queue.isVisible(transform.translated(area.location), area.size)) {
            fillPolygon(queue, polygon.outline.corners(), polygon.outline.triangles(), transform,
                        polygon.style.fill.faded(opacity));
            stroke(polygon.outline.points(), borderOf(polygon.style), true);
        }
    }
};

struct Extent {
    Rect bounds{};
    float lineWidth = 0;
};

struct ShapeMeasurer {
    Extent operator()(const shapes::Pixel& pixel) const { return {{pixel.location, {1, 1}}}; }
    Extent operator()(const shapes::Line& line) const {
        return {Rect::around(std::array{line.from, line.to}), line.stroke.width};
    }
    Extent operator()(const shapes::Polyline& line) const { return {Rect::around(line.points), line.stroke.width}; }
    Extent operator()(const shapes::Rectangle& rectangle) const {
        return {Rect::around(std::array{rectangle.box.location, rectangle.box.end()})};
    }
    Extent operator()(const shapes::Circle& circle) const { return {Rect{circle.center}.grown(circle.radius)}; }
    Extent operator()(const shapes::Triangle& triangle) const {
        return {Rect::around(triangle.corners), triangle.style.borderWidth};
    }
    Extent operator()(const shapes::Polygon& polygon) const {
        return {polygon.outline.bounds(), polygon.style.borderWidth};
    }
};

} // namespace

void drawShape(RenderQueue& queue, const Shape& shape, const Affine& transform, float opacity) {
    std::visit(ShapeDrawer{queue, transform, opacity}, shape);
}

Rect boundsOf(const Shape& shape) { return std::visit(ShapeMeasurer{}, shape).bounds; }

float overhangOf(const Shape& shape) {
    return mitreLimit / 2 * std::fmax(std::visit(ShapeMeasurer{}, shape).lineWidth, 0.f);
}

} // namespace hibana
