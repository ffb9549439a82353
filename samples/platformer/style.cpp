#include "style.hpp"

#include <memory>

namespace platformer {
namespace {

constexpr int fontSize = 8;

class PixelButton : public UIStyle<Button> {
public:
    explicit PixelButton(const Texture& sheet) : faces_(sheet, {.cell = {12, 12}}) {}

    void apply(Button& button, WidgetState state) override {
        const bool lit = state.focused || state.hovered;
        button.look() = {
            .body = {.box = {.fill = colors::white}, .texture = faces_[lit ? 1 : 0], .borders = SliceBorders::all(4)},
            .text = lit ? palette::ink : palette::lilac};
    }

private:
    SpriteSheet faces_;
};

} // namespace

Style::Style(Assets& assets, UIManager& ui)
    : font_(assets.font("pixel.ttf").withoutSmoothing()), panel_(assets.texture("panel.png")) {
    Theme theme;
    theme.font = font_;
    theme.fontSize = fontSize;
    theme.setStyle(std::make_shared<PixelButton>(assets.texture("button.png")));
    ui.setTheme(theme);
}

TextStyle Style::text(Color color, int scale) const {
    return {.size = static_cast<float>(fontSize * scale),
            .color = color,
            .font = font_,
            .shadow = {palette::ink, {0, scale}}};
}

NodeRef<Text> Style::addLine(Node& parent, const std::string& words, float y, Color color, int scale) const {
    const NodeRef<Text> line = parent.add<Text>(words, text(color, scale));
    line->setLayer(Layer::ui());
    line->setLocation({0, y});
    line->setSize({canvasSize.x, 0});
    line->setAlign({0.5f, 0});
    line->setOutline({palette::ink, 1});
    return line;
}

NodeRef<NineSliceSprite> Style::addPanel(Node& parent, const Rect& box) const {
    const NodeRef<NineSliceSprite> panel = parent.add<NineSliceSprite>(panel_, SliceBorders::all(6));
    panel->setLayer(Layer::ui());
    panel->setLocation(box.location);
    panel->setSize(box.size);
    return panel;
}

} // namespace platformer
