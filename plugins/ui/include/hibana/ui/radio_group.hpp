#pragma once

#include <hibana/ui/choice.hpp>

namespace hibana {

/// One option of a `RadioGroup`, which makes them.
class RadioButton : public Styled<RadioButton, ChoiceItem> {
public:
    /// For `RadioGroup`.
    explicit RadioButton(std::string_view text) : Styled(WidgetKind::RadioButton, text, widgetMetrics::marked) {}

    void onDraw(RenderQueue& queue, const RenderState& state) override {
        UIElement::onDraw(queue, state);
        painter(queue, state).radioButton(caption(), this->state().checked);
    }
};

/// Options that are all in sight, in a column until it is given another layout. The focus stops at each, and a click
/// or `Submit` selects it.
class RadioGroup : public Styled<RadioGroup, Choice> {
public:
    /// It has a button for each option.
    explicit RadioGroup(Options options = {}) : Styled(WidgetKind::Plain) {
        setFocusable(false);
        setTakesPointer(false);
        UIElement::setLayout(Layout{.gap = {16, 4}});
        setOptions(std::move(options));
    }

    /// Gives the focus to the selected option.
    void focus() override {
        if (const NodeRef<UIElement> item = selectedItem()) {
            item->focus();
        }
    }
    void onDraw(RenderQueue& queue, const RenderState& state) override {
        UIElement::onDraw(queue, state);
        painter(queue, state).panel();
    }

private:
    void onOptionsChanged() final { addItems<RadioButton>(*this); }
};

} // namespace hibana
