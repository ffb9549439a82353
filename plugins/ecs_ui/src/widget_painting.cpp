#include "widget_painting.hpp"

#include <hibana/ui/core/palette.hpp>
#include <hibana/ui/core/widget_drawing.hpp>

namespace hibana {
namespace {

Palette paletteOf(const ShownWidget& widget) {
    const widgets::Style& style = *widget.style;
    const widgets::Button* button = widget.kinds.button;
    return {.cornerRadius = style.cornerRadius,
            .borderWidth = style.borderWidth,
            .text = style.textColor,
            .well = style.background,
            .control = button != nullptr ? button->idleColor : style.background,
            .hovered = button != nullptr ? button->hoverColor : style.borderColor,
            .pressed = button != nullptr ? button->pressedColor : style.borderColor,
            .border = style.borderColor,
            .accent = widget.kinds.bar != nullptr ? widget.kinds.bar->fillColor : style.accentColor,
            .ring = style.focusColor};
}

} // namespace

void paint(RenderQueue& queue, const RenderState& state, const ShownWidget& widget) {
    const WidgetKinds& kinds = widget.kinds;
    const widgets::Style& style = *widget.style;
    const WidgetRecord& record = *widget.record;
    const auto as = [&](WidgetKind kind, const auto& draw) {
        const WidgetLook look = paletteOf(widget).lookOf(kind, record.state);
        draw(WidgetPainter(queue, state, record.size, look));
    };
    if (kinds.panel) {
        queue.drawBox({style.background, style.borderColor, style.borderWidth, style.cornerRadius}, state.transform,
                      record.size, state.opacity);
    }
    if (kinds.button != nullptr || kinds.label != nullptr) {
        as(kinds.button != nullptr ? WidgetKind::Button : WidgetKind::Plain,
           [&](const WidgetPainter& painter) { painter.button(*record.caption, style.textAlign); });
    } else if (kinds.checkbox != nullptr) {
        as(WidgetKind::Checkbox,
           [&](const WidgetPainter& painter) { painter.checkbox(*record.caption, record.state.checked); });
    } else if (const widgets::Slider* slider = kinds.slider) {
        as(WidgetKind::Slider,
           [&](const WidgetPainter& painter) { painter.slider(rangeOf(*slider).fractionOf(slider->value)); });
    } else if (const widgets::ProgressBar* bar = kinds.bar) {
        as(WidgetKind::ProgressBar, [&](const WidgetPainter& painter) {
            painter.progressBar(ValueRange{bar->minValue, bar->maxValue}.fractionOf(bar->currentValue));
            if (record.caption) {
                painter.text(*record.caption, {{}, record.size}, style.textAlign);
            }
        });
    }
}

} // namespace hibana
