#include <hibana/ui/core/ui_core.hpp>
#include <hibana/ui/groups.hpp>

namespace hibana {

Panel::Panel(std::optional<Layout> layout) : Styled(WidgetKind::Panel) {
    setFocusable(false);
    UIElement::setLayout(layout);
}

void Panel::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    painter(queue, state).panel();
}

void FocusGroup::focus() { core().focus().seekWithin(widgetId()); }

void FocusGroup::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    if (autoFocus_) {
        core().focus().askFor(widgetId());
    }
}

} // namespace hibana
