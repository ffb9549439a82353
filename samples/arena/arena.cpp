#include "arena.hpp"

#include "menu.hpp"

namespace arena {

Arena::Arena(World& world) : world_(world), hero_(startGame(world, assets())) {
    camera().setCenter({0, 0});
    log().info("New game");
}

void Arena::onUpdate() {
    auto& hero = world_.get<Hero>(hero_);
    hero.heading = normalized(keyboard().arrows() + keyboard().wasd());
    hero.target =
        mouse()[MouseButton::Left].held() ? std::optional(camera().toWorld(mouse().position())) : std::nullopt;
    if (keyboard()[Key::Space].pressed()) {
        world_.emit(FlareWanted{});
    }
    if (hero.health <= 0) {
        scenes().push<Menu>(concat("Burnt out after ", hero.score, " moths"), Menu::Kind::GameOver);
    } else if (keyboard()[Key::Escape].pressed()) {
        scenes().push<Menu>("Paused", Menu::Kind::Pause);
    }
}

void Arena::onLateUpdate() { present(); }

void Arena::present() {
    camera().setCenter(world_.get<Transform>(hero_).location);
    hud_->show(world_.get<Hero>(hero_), world_.size());
}

void Arena::onPause() {
    present(); // This frame's late update will be the menu's.
    const Vec2i place = world_.get<Transform>(hero_).location;
    log().info("Paused at ", place.x, ",", place.y);
}

void Arena::onResume() { log().info("Resumed"); }

} // namespace arena
