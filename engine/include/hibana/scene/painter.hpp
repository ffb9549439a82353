#pragma once

#include <hibana/core/transform.hpp>
#include <hibana/render/draw_key.hpp>
#include <hibana/render/shapes.hpp>
#include <hibana/text/markup.hpp>
#include <hibana/text/text_style.hpp>

#include <climits>
#include <string_view>

namespace hibana {

namespace detail {
class Sketch;
}

/// Draws for one frame, from any callback, with no node or entity. What a fixed step draws stays until the next step.
/// It draws in the world layer, over all else there. It is a light handle that must not outlive its scene.
class Painter {
public:
    /// For the host.
    explicit Painter(detail::Sketch& sketch) : sketch_(&sketch) {}

    /// A painter for another layer or depth.
    [[nodiscard]] Painter in(Layer layer, int zIndex = INT_MAX) const {
        Painter other = *this;
        other.layer_ = layer;
        other.zIndex_ = zIndex;
        return other;
    }

    /// Each draws the shape of that name; see `shapes`.
    void pixel(Vec2 location, Color color = {}) const { shape(shapes::Pixel{location, color}); }
    void line(Vec2 from, Vec2 to, const Stroke& stroke = {}) const { shape(shapes::Line{from, to, stroke}); }
    void polyline(std::vector<Vec2> points, const Stroke& stroke = {}) const {
        shape(shapes::Polyline{std::move(points), stroke});
    }
    void rectangle(const Rect& box, const BoxStyle& style = {}) const { shape(shapes::Rectangle{box, style}); }
    void circle(Vec2 center, float radius, const ShapeStyle& style = {}) const {
        shape(shapes::Circle{center, radius, style});
    }
    void triangle(Vec2 a, Vec2 b, Vec2 c, const ShapeStyle& style = {}) const {
        shape(shapes::Triangle{{a, b, c}, style});
    }
    void polygon(Outline outline, const ShapeStyle& style = {}) const {
        shape(shapes::Polygon{std::move(outline), style});
    }
    void shape(Shape shape, const Transform& transform = {}) const;

    /// At its own size. `pivot` is the point that sits at the location, as a fraction of that size.
    void sprite(const Texture& texture, const Transform& transform, Color tint = {}, Vec2 pivot = {}) const;
    /// UTF-8, around a point: the style's `align` is also the pivot, so by default the point is the top left corner.
    void text(std::string_view text, Vec2 location, const TextStyle& style = {},
              TextFormat format = TextFormat::Plain) const;

private:
    detail::Sketch* sketch_;
    Layer layer_;
    int zIndex_ = INT_MAX;
};

} // namespace hibana
