#pragma once

#include <hibana/ui/captioned.hpp>

namespace hibana {

/// A square and a label. A click on either ticks or clears it.
class Checkbox : public Styled<Checkbox, Captioned> {
public:
    /// The text is beside the box.
    explicit Checkbox(std::string_view text = {}, bool checked = false)
        : Styled(WidgetKind::Checkbox, text, widgetMetrics::marked) {
        setChecked(checked);
    }

    /// The player changed it.
    Signal<bool> changed;

    /// Whether it is ticked.
    [[nodiscard]] bool isChecked() const { return state().checked; }
    void setChecked(bool checked) { setCheckedState(checked); }

    void onClick() override {
        setChecked(!isChecked());
        changed.emit(isChecked());
    }
    void onDraw(RenderQueue& queue, const RenderState& state) override {
        UIElement::onDraw(queue, state);
        painter(queue, state).checkbox(caption(), isChecked());
    }
};

} // namespace hibana
