#include <hibana/text/typesetter.hpp>
#include <hibana/ui/captioned.hpp>

namespace hibana {

Captioned::Captioned(WidgetKind kind, std::string_view text, CaptionFit fit, float alignX)
    : UIElement(kind), caption_(services().get<Typesetter>(), text,
                                {.size = theme().fontSize, .font = theme().font, .align = {alignX, 0}}),
      fit_(fit) {
    Captioned::fitCaption();
}

void Captioned::setText(std::string_view text) {
    caption_.setText(text);
    fitCaption();
}

void Captioned::setFont(Font font) {
    font_ = std::move(font);
    onRestyle();
}

void Captioned::setFontSize(float size) {
    TextStyle style = caption_.style();
    style.size = size;
    caption_.setStyle(style); // It throws before a bad size is kept.
    fontSize_ = size;
    fitCaption();
}

void Captioned::setTextColor(Color color) {
    color_ = color;
    onRestyle();
}

void Captioned::fitCaption() { setContentSize(fit_.around(caption_.size())); }

void Captioned::onRestyle() {
    TextStyle style = caption_.style();
    style.font = font_.value_or(theme().font);
    style.size = fontSize_.value_or(theme().fontSize);
    style.color = color_.value_or(look().text);
    if (style != caption_.style()) {
        caption_.setStyle(style);
        fitCaption();
    }
}

} // namespace hibana
