#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/scene/node.hpp>
#include <hibana/ui/widget_state.hpp>

namespace hibana {

/// A node whose box takes the pointer and the focus. As a child of the root it is in `Layer::ui()`.
class UIElement : public Node, private WidgetFront {
public:
    /// Throws unless the app uses `UIManager`.
    UIElement();

    /// It was clicked, or `Submit` was pressed while it had the focus.
    Signal<> clicked;

    [[nodiscard]] WidgetState state() const { return state_; }

    /// Takes the focus, if it is focusable and interactable.
    void focus();
    /// Gives up the focus, if it has it.
    void blur();

    [[nodiscard]] bool isInteractable() const { return !state_.disabled; }
    /// One that is not interactable still keeps clicks from what lies beneath it.
    void setInteractable(bool interactable) { state_.disabled = !interactable; }
    [[nodiscard]] bool isFocusable() const { return focusable_; }
    void setFocusable(bool focusable) { focusable_ = focusable; }
    /// Focus moves from low to high, and among equals in paint order.
    [[nodiscard]] int navigationOrder() const { return navigationOrder_; }
    void setNavigationOrder(int order) { navigationOrder_ = order; }

    /// Submits the element's region. An override that draws must call this too.
    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    [[nodiscard]] WidgetId widgetId() { return {this, lifetime()}; }
    [[nodiscard]] bool takesInput(std::uint64_t id) const final;
    void receive(std::uint64_t id, WidgetEvent event) final;

    UICore& core_;
    WidgetState state_;
    int navigationOrder_ = 0;
    bool focusable_ = true;
};

} // namespace hibana
