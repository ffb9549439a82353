#include "hud.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr float margin = 16;
constexpr Vec2 barSize{260, 10};

} // namespace

Hud::Hud()
    : RectangleShape({barSize.x + 2 * margin, 152}, {Color::hex(0x151833).faded(0.92f), Color::hex(0x39406E), 1, 10}) {
    setLayer(Layer::ui());
    setLocation({margin, margin});
    addLine(108, 13, Color::hex(0xA9B2D9))->setText("Arrows or WASD: move · Hold click: aim");
    addLine(126, 13, Color::hex(0xA9B2D9))->setText("Space: flare · Esc: pause");
}

NodeRef<RectangleShape> Hud::addBar(float y, Color color) {
    const auto track = add<RectangleShape>(barSize, BoxStyle{.fill = color.faded(0.2f), .cornerRadius = 5});
    track->setLocation({margin, y});
    return track->add<RectangleShape>(barSize, BoxStyle{.fill = color, .cornerRadius = 5});
}

NodeRef<Text> Hud::addLine(float y, float fontSize, Color color) {
    auto line = add<Text>();
    line->setLocation({margin, y});
    line->setFontSize(fontSize);
    line->setColor(color);
    return line;
}

void Hud::show(const Hero& hero, std::size_t entities) {
    score_->setText(concat(hero.score, " moths"));
    health_->setSize(barSize * Vec2{std::max(hero.health, 0.f), 1});
    charge_->setSize(barSize * Vec2{hero.charge, 1});
    load_->setText(concat(entities, " entities at ", std::lround(time().frameRate()), " frames a second"));
}

} // namespace arena
