#include "level.hpp"

#include "hud.hpp"
#include "screens.hpp"
#include "things.hpp"

namespace platformer {
namespace {

constexpr int lastLevel = 3;

} // namespace

Level::Level(InputMap& actions, Journey& journey, int number)
    : actions_(actions), journey_(journey), number_(number), terrain_(add<Terrain>(concat("level", number))) {
    spawnThings();
    add<Hud>(terrain_->map().properties().get<std::string>("title"));
    camera().setBounds(terrain_->map().bounds());
    camera().follow(hero_, {.deadZone = {24, 56}});
    log().info("Level ", number);
}

void Level::onUpdate() {
    journey_.seconds += time().delta();
    if (hero_->isPlaying() && actions_["Pause"].pressed()) {
        scenes().push<Pause>();
    }
}

void Level::spawnThings() {
    terrain_->spawn("start", [this](const TiledObject& start) { hero_ = add<Hero>(terrain_, start.location); });
    terrain_->spawn(
        "gate", [this](const TiledObject& object) { add<Gate>(object, hero_)->entered.connect([this] { leave(); }); });
    terrain_->spawn("lantern", [this](const TiledObject& object) { add<Lantern>(object, hero_); });
    terrain_->spawn("villager", [this](const TiledObject& object) { add<Villager>(object, hero_); });
    terrain_->spawn("beetle", [this](const TiledObject& object) { add<Beetle>(object, hero_); });
    terrain_->spawn("ember", [this](const TiledObject& object) { add<Ember>(object, hero_); });
}

void Level::leave() {
    if (number_ == lastLevel) {
        fadeInto<Ending>(*this, dusk);
    } else {
        fadeInto<Level>(*this, dusk, number_ + 1);
    }
}

} // namespace platformer
