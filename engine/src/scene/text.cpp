#include <hibana/scene/text.hpp>

namespace hibana {

Text::Text(GlyphAtlas& atlas, std::string_view text) : line_(atlas, text) { setSize(line_.size()); }

void Text::setText(std::string_view text) {
    line_.setText(text);
    setSize(line_.size());
}

void Text::setFont(Font font) {
    line_.setFont(std::move(font));
    setSize(line_.size());
}

void Text::setFontSize(float size) {
    line_.setFontSize(size);
    setSize(line_.size());
}

void Text::onDraw(RenderQueue& queue, const DrawState& state) {
    applyShading(queue);
    line_.draw(queue, state.transform, color_.faded(state.opacity));
}

} // namespace hibana
