#include <hibana/ui/slider.hpp>

namespace hibana {

void Slider::moveTo(float value) {
    const float before = this->value();
    setValue(value);
    if (this->value() != before) {
        changed.emit(this->value());
    }
}

void Slider::onPointerDrag(const PointerEvent& event) {
    if (event.button == MouseButton::Left) {
        moveTo(range().draggedTo(event.position.x, size().x));
    }
}

bool Slider::onNavigate(Direction direction) {
    const std::optional<float> next = range().nudged(value(), direction);
    if (next) {
        moveTo(*next);
    }
    return next.has_value();
}

void Slider::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    painter(queue, state).slider(range().fractionOf(value()));
}

ProgressBar::ProgressBar(ValueRange range, float value)
    : Styled(WidgetKind::ProgressBar, range, value, widgetMetrics::progressBar) {
    setFocusable(false);
    setTakesPointer(false);
}

void ProgressBar::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    painter(queue, state).progressBar(range().fractionOf(value()));
}

} // namespace hibana
