#include <hibana/ui/button.hpp>
#include <hibana/ui/button_look.hpp>

namespace hibana {

Button::Button(GlyphAtlas& atlas, std::string_view text) : label_(atlas, text) { setSize(fittingButtonSize(label_)); }

void Button::setText(std::string_view text) {
    const bool fitsLabel = size() == fittingButtonSize(label_);
    label_.setText(text);
    if (fitsLabel) {
        setSize(fittingButtonSize(label_));
    }
}

void Button::onDraw(RenderQueue& queue, const DrawState& drawState) {
    UIElement::onDraw(queue, drawState);
    drawButton(queue, drawState, size(), state(), label_);
}

} // namespace hibana
