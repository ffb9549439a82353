#include <hibana/ui/core/ui_core.hpp>
#include <hibana/ui/modal.hpp>
#include <hibana/ui/ui_manager.hpp>

namespace hibana {

Modal::Modal()
    : Styled(WidgetKind::Dimmer),
      panel_(Node::add<Panel>(Layout{.gap = {12, 12}, .padding = Insets::all(20), .alignX = Alignment::Stretch})) {
    panel_->setAnchors(Anchors::at({0.5f, 0.5f}));
    setAnchors(Anchors::fill());
    setLayer(modalLayer);
    setFocusable(false);
    setTakesPointer(false);
    setVisible(false);
    clickedOutside.connect([this] { onCancel(); });
}

void Modal::open() {
    services().get<UIManager>().pushModal(*this);
    setZIndex(core().focus().pushCount());
}

void Modal::close() { core().focus().closeModal(widgetId()); }

bool Modal::isOpen() const { return core().focus().isModal(widgetId()); }

bool Modal::onCancel() {
    if (dismissible_) {
        close();
    }
    return dismissible_;
}

void Modal::onModalEnd() {
    setVisible(false);
    closed.emit();
}

void Modal::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    // Grown, so that its soft edge is off the screen.
    painter(queue, state).skin(look().body, Rect{{}, size()}.grown(1));
}

} // namespace hibana
