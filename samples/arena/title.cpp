#include "title.hpp"

#include "arena.hpp"
#include "art.hpp"
#include "menus.hpp"
#include "options.hpp"
#include "spark.hpp"

namespace arena {
namespace {

constexpr Vec2 perch{890, 500};

} // namespace

Title::Title(Speaker& speaker) {
    log().info("Title");
    speaker.playMusic("dusk.ogg");

    add<Sprite>(assets().texture("title.jpg"))->setSize(window().canvas().size);
    const NodeRef<Spark> spark = add<Spark>();
    spark->setLocation(perch);
    spark->setScale({2.2f, 2.2f});

    const SpriteAtlas moth = loopingAtlas(assets(), "moth_aloft.png");
    for (int i = 0; i < 26; ++i) {
        moths_.push_back(add<AnimatedSprite>(moth));
        moths_.back()->setPivot(middle);
        moths_.back()->animator().setSpeed(random().between(0.7f, 1.3f));
    }
    add<Sprite>(assets().texture("logo.png"))->setLocation({30, 70});
    addText(root(), "One spark. Ten thousand moths.", {.size = 22, .color = ink::mist}, {330, 322});
    addText(root(), "Move with the keys, a gamepad or the left mouse button. Your fire aims itself.",
            {.size = 16, .color = ink::mist}, {640, 696});
    addMenu();
}

void Title::addMenu() {
    const NodeRef<FocusGroup> menu = add<FocusGroup>();
    menu->setLayout(Layout{.gap = {0, 12}});
    menu->setLocation({200, 380});
    menu->setAutoFocus(true);
    addButton(*menu, "Play", [this] { fadeThrough(*this, [this] { scenes().load<Arena>(Mode::Survival); }); });
    addButton(*menu, "Options", [this] { scenes().push<OptionsMenu>(); });
    addButton(*menu, "High scores", [this] { scenes().push<ScoresMenu>(); });
    addButton(*menu, "Quit", [this] { exit(); });
}

void Title::onUpdate() {
    const auto seconds = static_cast<float>(time().total());
    float radius = 110;
    for (const NodeRef<AnimatedSprite>& moth : moths_) {
        const Vec2 way = Angle::radians(radius * 0.343f + seconds * 120 / radius).direction();
        moth->setLocation(perch + Vec2{way.x * radius, way.y * radius * 0.25f - radius * 0.9f - 50});
        moth->setScale(Vec2(0.75f + 0.25f * way.y));
        moth->setAngle(-20_deg * way.y);
        radius += 7;
    }
}

} // namespace arena
