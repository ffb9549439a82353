#include <hibana/ui/ui_element.hpp>

namespace hibana {
namespace {

UICore& coreIn(Services& services) {
    auto* core = services.tryGet<UICore>();
    if (core == nullptr) {
        throw Error("widgets need the UI plugin; add use<UIManager>() to the builder, and keep them out of the "
                    "background and foreground");
    }
    return *core;
}

} // namespace

UIElement::UIElement() : core_(coreIn(services())) { setLayer(Layer::ui()); }

void UIElement::focus() {
    if (focusable_ && isInteractable()) {
        core_.setFocus(widgetId());
    }
}

void UIElement::blur() {
    if (state_.focused) {
        core_.setFocus({});
    }
}

void UIElement::onDraw(RenderQueue& queue, const RenderState& state) {
    core_.submit(queue, {widgetId(), state.transform, size(), focusable_, navigationOrder_});
}

bool UIElement::takesInput(std::uint64_t /*id*/) const { return isInteractable() && isVisibleInTree(); }

void UIElement::receive(std::uint64_t /*id*/, WidgetEvent event) {
    state_.apply(event);
    if (event == WidgetEvent::Clicked || event == WidgetEvent::Submitted) {
        clicked.emit();
    }
}

} // namespace hibana
