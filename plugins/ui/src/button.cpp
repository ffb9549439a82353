#include <hibana/ui/button.hpp>
#include <hibana/ui/button_look.hpp>

namespace hibana {

Button::Button(GlyphAtlas& atlas, std::string_view text) : label_(atlas, text) { setSize(fittingButtonSize(label_)); }

void Button::changeLabel(const auto& change) {
    const bool fitsLabel = size() == fittingButtonSize(label_);
    change();
    if (fitsLabel) {
        setSize(fittingButtonSize(label_));
    }
}

void Button::setText(std::string_view text) {
    changeLabel([&] { label_.setText(text); });
}

void Button::setFont(Font font) {
    changeLabel([&] { label_.setFont(std::move(font)); });
}

void Button::setFontSize(float size) {
    changeLabel([&] { label_.setFontSize(size); });
}

void Button::onDraw(RenderQueue& queue, const DrawState& drawState) {
    UIElement::onDraw(queue, drawState);
    drawButton(queue, drawState, size(), state(), label_);
}

} // namespace hibana
