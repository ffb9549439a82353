#include <hibana/render/render_queue.hpp>
#include <hibana/scene/rectangle_shape.hpp>

namespace hibana {

void RectangleShape::setBorder(Color color, float width) {
    style_.border = color;
    style_.borderWidth = width;
}

void RectangleShape::onDraw(RenderQueue& queue, const DrawState& state) {
    queue.drawBox(style_, state.transform, size(), state.opacity);
}

} // namespace hibana
