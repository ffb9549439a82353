#include <hibana/scene/text.hpp>
#include <hibana/text/typesetter.hpp>

namespace hibana {

Text::Text(std::string_view text, const TextStyle& style) : block_(services().get<Typesetter>(), text, style) {
    followText();
}

void Text::setText(std::string_view text) {
    block_.setText(text);
    followText();
}

void Text::setMarkup(std::string_view markup) {
    block_.setText(markup, TextFormat::Markup);
    followText();
}

void Text::setSize(Vec2 size) {
    block_.setBox(size);
    followText();
}

void Text::setStyle(const TextStyle& style) {
    block_.setStyle(style);
    followText();
}

void Text::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    block_.draw(queue, state.transform, state.opacity);
}

} // namespace hibana
