#include <hibana/ui/widget_state.hpp>

namespace hibana {

void WidgetState::apply(WidgetEvent event) {
    using enum WidgetEvent;
    if (event == PointerEntered || event == PointerLeft) {
        hovered = event == PointerEntered;
    } else if (event == PointerPressed || event == PointerReleased) {
        pressed = event == PointerPressed;
    } else if (event == Focused || event == Blurred) {
        focused = event == Focused;
    }
}

} // namespace hibana
