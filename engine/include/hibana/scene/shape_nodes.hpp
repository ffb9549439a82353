#pragma once

#include <hibana/render/shapes.hpp>
#include <hibana/scene/drawable.hpp>

namespace hibana {

/// A node that fills its box, with an optional border and rounded corners.
class RectangleShape : public Drawable {
public:
    /// With a plain colour, or a whole style.
    explicit RectangleShape(Vec2 size = {}, Color fill = {}) : RectangleShape(size, BoxStyle{.fill = fill}) {}
    RectangleShape(Vec2 size, const BoxStyle& style) : style_(style) { setSize(size); }

    /// Its look, and parts of that.
    [[nodiscard]] const BoxStyle& style() const { return style_; }
    void setFill(Color fill) { style_.fill = fill; }
    void setBorder(Color color, float width);
    void setCornerRadius(float radius) { style_.cornerRadius = radius; }

    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

private:
    BoxStyle style_;
};

/// A circle that fills its box, or an ellipse if that is not square. Its pivot starts in the middle.
class CircleShape : public Drawable {
public:
    /// With a plain colour, or a whole style.
    explicit CircleShape(float radius = 0, Color fill = {}) : CircleShape(radius, ShapeStyle{.fill = fill}) {}
    CircleShape(float radius, const ShapeStyle& style);

    /// Its box is twice the radius each way. The rest is its look.
    [[nodiscard]] float radius() const { return size().x / 2; }
    void setRadius(float radius) { setSize(Vec2(2 * radius)); }
    [[nodiscard]] const ShapeStyle& style() const { return style_; }
    void setFill(Color fill) { style_.fill = fill; }
    void setBorder(Color color, float width) { style_ = {style_.fill, color, width}; }

    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

private:
    ShapeStyle style_;
};

/// A node that draws any `Shape` in its own coordinates. Its box is the rectangle around the shape's points, and it
/// turns about their origin.
class ShapeNode : public Drawable {
public:
    /// It may be of any kind.
    explicit ShapeNode(Shape shape) : shape_(std::move(shape)) {}

    /// In its own coordinates.
    [[nodiscard]] const Shape& shape() const { return shape_; }

    [[nodiscard]] Rect box() const override { return boundsOf(shape_); }
    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box().grown(overhangOf(shape_)); }

protected:
    /// For a subclass that knows the kind.
    template <class Data>
    [[nodiscard]] const Data& read() const {
        return std::get<Data>(shape_);
    }
    template <class Data>
    [[nodiscard]] Data& edit() {
        drawnAreaChanged();
        return std::get<Data>(shape_);
    }

private:
    Shape shape_;
};

/// A square of one unit at the node's location.
class PixelShape : public ShapeNode {
public:
    /// White by default.
    explicit PixelShape(Color color = {}) : ShapeNode(shapes::Pixel{.color = color}) {}

    /// That of the square.
    [[nodiscard]] Color color() const { return read<shapes::Pixel>().color; }
    void setColor(Color color) { edit<shapes::Pixel>().color = color; }
};

/// What lines and polylines share.
template <class Data>
class StrokedShape : public ShapeNode {
public:
    /// For its subclasses.
    explicit StrokedShape(Data data) : ShapeNode(std::move(data)) {}

    /// Its colour, width and ends.
    [[nodiscard]] const Stroke& stroke() const { return read<Data>().stroke; }
    void setStroke(const Stroke& stroke) { edit<Data>().stroke = stroke; }
};

/// A node that draws a straight line.
class LineShape : public StrokedShape<shapes::Line> {
public:
    /// The points are in its own coordinates.
    LineShape(Vec2 from, Vec2 to, const Stroke& stroke = {}) : StrokedShape({from, to, stroke}) {}

    /// Its two ends.
    [[nodiscard]] Vec2 from() const { return read<shapes::Line>().from; }
    [[nodiscard]] Vec2 to() const { return read<shapes::Line>().to; }
    void setEnds(Vec2 from, Vec2 to) { edit<shapes::Line>() = {from, to, stroke()}; }
};

/// A node that draws lines through points.
class PolylineShape : public StrokedShape<shapes::Polyline> {
public:
    /// The points are in its own coordinates.
    explicit PolylineShape(std::vector<Vec2> points = {}, const Stroke& stroke = {})
        : StrokedShape({std::move(points), stroke}) {}

    /// A closed one joins the last point to the first.
    [[nodiscard]] const std::vector<Vec2>& points() const { return read<shapes::Polyline>().points; }
    void setPoints(std::vector<Vec2> points) { edit<shapes::Polyline>().points = std::move(points); }
    void addPoint(Vec2 point) { edit<shapes::Polyline>().points.push_back(point); }
    [[nodiscard]] bool isClosed() const { return read<shapes::Polyline>().closed; }
    void setClosed(bool closed) { edit<shapes::Polyline>().closed = closed; }
};

/// What triangles and polygons share.
template <class Data>
class FilledShape : public ShapeNode {
public:
    /// For its subclasses.
    explicit FilledShape(Data data) : ShapeNode(std::move(data)) {}

    /// Its look, and parts of that.
    [[nodiscard]] const ShapeStyle& style() const { return read<Data>().style; }
    void setFill(Color fill) { edit<Data>().style.fill = fill; }
    void setBorder(Color color, float width) { edit<Data>().style = {style().fill, color, width}; }
};

/// A node that draws a triangle.
class TriangleShape : public FilledShape<shapes::Triangle> {
public:
    /// The corners are in its own coordinates.
    TriangleShape(Vec2 a, Vec2 b, Vec2 c, Color fill = {}) : FilledShape({{a, b, c}, {fill}}) {}

    /// In any order.
    [[nodiscard]] const std::array<Vec2, 3>& corners() const { return read<shapes::Triangle>().corners; }
    void setCorners(Vec2 a, Vec2 b, Vec2 c) { edit<shapes::Triangle>().corners = {a, b, c}; }
};

/// A node that draws a polygon.
class PolygonShape : public FilledShape<shapes::Polygon> {
public:
    /// The points are in its own coordinates.
    explicit PolygonShape(Outline outline = {}, Color fill = {}) : FilledShape({std::move(outline), {fill}}) {}

    /// Setting them cuts it into triangles again.
    [[nodiscard]] const std::vector<Vec2>& points() const { return read<shapes::Polygon>().outline.points(); }
    void setPoints(Outline outline) { edit<shapes::Polygon>().outline = std::move(outline); }
};

} // namespace hibana
