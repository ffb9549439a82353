#include <hibana/ui/core/widget_drawing.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace hibana {
namespace {

constexpr float lineWidth = 2;
constexpr float trackHeight = 6;

} // namespace

Vec2 CaptionFit::around(Vec2 textSize) const { return glm::max(least, glm::ceil(textSize + padding)); }

void WidgetPainter::skin(const Skin& skin, const Rect& box) const {
    if (skin.texture) {
        drawNineSlice(queue_, skin.texture, skin.borders, transform_.translated(box.location), box.size,
                      skin.box.fill.faded(opacity_));
    } else if (skin.box.fill.a > 0 || (skin.box.border.a > 0 && skin.box.borderWidth > 0)) {
        queue_.drawBox(skin.box, transform_.translated(box.location), box.size, opacity_);
    }
}

void WidgetPainter::text(const TextBlock& block, const Rect& box, Vec2 align) const {
    block.draw(queue_, transform_.translated(box.location + (box.size - block.size()) * align), opacity_);
}

void WidgetPainter::stroke(Vec2 from, Vec2 to, Color color) const {
    const Vec2 along = normalized(to - from);
    const Affine line = Affine{along, perpendicular(along), from}.translated(Vec2(-lineWidth / 2));
    queue_.drawBox({.fill = color, .cornerRadius = lineWidth}, transform_ * line,
                   {length(to - from) + lineWidth, lineWidth}, opacity_);
}

void WidgetPainter::ring() const {
    if (look_.ring.a > 0) {
        const float radius = std::min(look_.body.box.cornerRadius, 8.f) + look_.ringReach;
        skin({{colors::transparent, look_.ring, lineWidth, radius}}, Rect{{}, size_}.grown(look_.ringReach));
    }
}

void WidgetPainter::panel() const {
    skin(look_.body, {{}, size_});
    ring();
}

void WidgetPainter::button(const TextBlock& label, Vec2 align) const {
    panel();
    text(label, {{}, size_}, align);
}

Rect WidgetPainter::marked(const TextBlock& label) const {
    const Rect square{{0, std::round((size_.y - widgetMetrics::mark) / 2)}, Vec2(widgetMetrics::mark)};
    skin(look_.body, square);
    ring();
    text(label, {{widgetMetrics::markedText, 0}, size_}, {0, 0.5f});
    return square;
}

void WidgetPainter::checkbox(const TextBlock& label, bool checked) const {
    const Rect square = marked(label);
    if (checked && look_.fill.texture) {
        skin(look_.fill, square);
    } else if (checked) {
        const Vec2 corner = square.location + Vec2{8.5f, 14};
        stroke(corner + Vec2{-3.5f, -3.5f}, corner, look_.fill.box.fill);
        stroke(corner, corner + Vec2{6.5f, -7.5f}, look_.fill.box.fill);
    }
}

void WidgetPainter::radioButton(const TextBlock& label, bool checked) const {
    if (const Rect square = marked(label); checked) {
        skin(look_.fill, square.grown(-6));
    }
}

void WidgetPainter::slider(float fraction) const {
    const float handleLeft = fraction * std::max(size_.x - widgetMetrics::mark, 0.f);
    const float trackTop = std::round((size_.y - trackHeight) / 2);
    skin(look_.body, {{0, trackTop}, {size_.x, trackHeight}});
    skin(look_.fill, {{0, trackTop}, {handleLeft + widgetMetrics::mark / 2, trackHeight}});
    skin(look_.handle, {{handleLeft, std::round((size_.y - widgetMetrics::mark) / 2)}, Vec2(widgetMetrics::mark)});
    ring();
}

void WidgetPainter::progressBar(float fraction) const {
    panel();
    const Rect inside = Rect{{}, size_}.grown(-fittedToBox(look_.body.box.borderWidth, size_));
    skin(look_.fill, {inside.location, inside.size * Vec2{fraction, 1}});
}

} // namespace hibana
