#include <hibana/text/typesetter.hpp>
#include <hibana/ui/button.hpp>
#include <hibana/ui/button_look.hpp>

namespace hibana {

Button::Button(std::string_view text) : label_(services().get<Typesetter>(), text, {.align = {0.5f, 0.5f}}) {
    setSize(fittingButtonSize(label_));
}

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
    TextStyle style = label_.style();
    style.font = std::move(font);
    changeLabel([&] { label_.setStyle(style); });
}

void Button::setFontSize(float size) {
    TextStyle style = label_.style();
    style.size = size;
    changeLabel([&] { label_.setStyle(style); });
}

void Button::onDraw(RenderQueue& queue, const RenderState& drawState) {
    UIElement::onDraw(queue, drawState);
    drawButton(queue, drawState, size(), state(), label_);
}

} // namespace hibana
