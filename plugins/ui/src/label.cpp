#include <hibana/ui/label.hpp>

namespace hibana {

Label::Label(std::string_view text) : Styled(WidgetKind::Plain, text, CaptionFit{}) {
    setFocusable(false);
    setTakesPointer(false);
}

void Label::setAlign(Vec2 align) {
    TextStyle style = caption().style();
    style.align = {align.x, 0};
    caption().setStyle(style);
    align_ = align;
}

void Label::setWrapping(bool wraps) {
    wraps_ = wraps;
    caption().setBox({});
    fitCaption();
}

void Label::fitCaption() {
    if (!wraps_) {
        Captioned::fitCaption();
        return;
    }
    setContentLength(0, wrappingWidth);
    caption().setBox({size().x, 0});
    setContentLength(1, std::ceil(caption().size().y));
}

void Label::onResize() {
    if (wraps_) {
        fitCaption();
    }
}

void Label::onDraw(RenderQueue& queue, const RenderState& state) {
    UIElement::onDraw(queue, state);
    painter(queue, state).button(caption(), align_);
}

} // namespace hibana
