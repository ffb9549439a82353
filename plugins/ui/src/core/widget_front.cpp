#include <hibana/ui/core/widget_front.hpp>

namespace hibana {

bool WidgetId::isWithin(WidgetId ancestor) const {
    WidgetId widget = *this;
    while (ancestor && widget && widget != ancestor) {
        widget = widget.parent();
    }
    return !ancestor || widget;
}

bool WidgetId::offerUpwards(const WidgetEvent& event, WidgetId last) const {
    for (WidgetId widget = *this; widget; widget = widget == last ? WidgetId{} : widget.parent()) {
        if (widget.info().takesInput() && widget.offer(event)) {
            return true;
        }
    }
    return false;
}

} // namespace hibana
