#pragma once

#include <hibana/render/box_style.hpp>
#include <hibana/scene/node.hpp>

namespace hibana {

/// A node that fills its box, with an optional border and rounded corners.
class RectangleShape : public Node {
public:
    explicit RectangleShape(Vec2 size = {}, Color fill = {}) : RectangleShape(size, BoxStyle{.fill = fill}) {}
    RectangleShape(Vec2 size, const BoxStyle& style) : style_(style) { setSize(size); }

    [[nodiscard]] const BoxStyle& style() const { return style_; }
    void setFill(Color fill) { style_.fill = fill; }
    void setBorder(Color color, float width);
    void setCornerRadius(float radius) { style_.cornerRadius = radius; }

    void onDraw(RenderQueue& queue, const DrawState& state) override;

private:
    BoxStyle style_;
};

} // namespace hibana
