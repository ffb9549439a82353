#include "hud.hpp"

#include "controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace arena {

Gauge::Gauge(Vec2 location, Vec2 size, Color color) : color_(color) {
    setLocation(location);
    setSize(size);
}

void Gauge::onDraw(RenderQueue& queue, const RenderState& state) {
    const auto box = [&](const BoxStyle& style, Vec2 corner, Vec2 extent) {
        queue.drawBox(style, state.transform.translated(corner), extent, state.opacity);
    };
    const Vec2 filled = (size() - Vec2{6, 6}) * Vec2{std::clamp(share_, 0.f, 1.f), 1};
    box({.fill = ink::night.faded(0.85f), .border = color_.faded(0.5f), .borderWidth = 1, .cornerRadius = 8}, {},
        size());
    box({.fill = color_, .cornerRadius = 5}, {3, 3}, filled);
    box({.fill = ink::cream.faded(0.3f), .cornerRadius = 5}, {3, 3}, filled * Vec2{1, 0.45f});
}

Hud::Hud(InputMap& actions) : actions_(actions) {
    setLayer(Layer::ui());
    shade_->setSize({1280, 190});
    badge_->setLocation(level_->location());
    badge_->setBorder(ink::dew, 2);
}

void Hud::show(const Hero& hero, const Waves& waves, std::size_t enemies) {
    experience_->setShare(static_cast<float>(hero.experience) / static_cast<float>(hero.experienceNeeded()));
    health_->setShare(hero.health / hero.fullHealth());
    dash_->setShare(hero.dashCharge());
    level_->setText(concat(hero.level));
    healthText_->setText(concat(std::lround(hero.health), " / ", std::lround(hero.fullHealth())));
    clock_->setText(clockText(static_cast<int>(waves.seconds)));
    wave_->setText(concat("Wave ", waves.number()));
    score_->setText(concat(hero.score));
    enemies_->setText(concat(enemies, " in the swarm"));
    hint_->setText(concat(bindingText(actions_, dashCommand, actions_.lastDevice()), ": dash   ·   ",
                          bindingText(actions_, pauseCommand, actions_.lastDevice()), ": pause"));
    if (std::exchange(shownRanks_, hero.ranks) != hero.ranks) {
        showUpgrades(hero);
    }
}

void Hud::showUpgrades(const Hero& hero) {
    upgrades_->destroyChildren();
    Vec2 corner{16, 656};
    for (const Upgrade upgrade : allUpgrades) {
        if (hero.rank(upgrade) > 0) {
            const NodeRef<Sprite> icon = upgrades_->add<Sprite>(iconOf(assets(), upgrade));
            icon->setLocation(corner);
            icon->setSize({48, 48});
            addText(*icon, concat(hero.rank(upgrade)), lettering(16), {42, 42});
            corner.x += 56;
        }
    }
}

} // namespace arena
