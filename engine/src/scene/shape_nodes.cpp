#include <hibana/render/render_queue.hpp>
#include <hibana/scene/shape_nodes.hpp>

namespace hibana {

void RectangleShape::setBorder(Color color, float width) {
    style_.border = color;
    style_.borderWidth = width;
}

void RectangleShape::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    queue.drawBox(style_, state.transform, size(), state.opacity);
}

CircleShape::CircleShape(float radius, const ShapeStyle& style) : style_(style) {
    setRadius(radius);
    setPivot({0.5f, 0.5f});
}

void CircleShape::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    drawShape(queue, shapes::Circle{Vec2(radius()), radius(), style_}, state.transform.scaled({1, size().y / size().x}),
              state.opacity);
}

void ShapeNode::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    drawShape(queue, shape_, state.transform, state.opacity);
}

} // namespace hibana
