#include "hud.hpp"

#include "figure.hpp"

namespace platformer {

Hud::Hud(Journey& journey, Style& style, Tweens& tweens, const std::string& levelName)
    : journey_(journey), embers_(add<Text>("", style.text())) {
    setLayer(Layer::ui());
    add<Figure>("ember", Vec2{11, 18});
    embers_->setLocation({20, 6});
    tweens.play(fadeTo(style.addLine(*this, levelName, 6, palette::gold), 0, 0.5).delay(3));
}

void Hud::onUpdate() { embers_->setText(concat(journey_.embers, "/", journey_.embersInAll)); }

} // namespace platformer
