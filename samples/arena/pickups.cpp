#include "pickups.hpp"

#include "art.hpp"
#include "enemies.hpp"
#include "hero.hpp"

#include <algorithm>

namespace arena {
namespace {

struct Dew {
    int worth = 0;
    /// Zero until it is drawn to the hero.
    float speed = 0;
    float age = 0;
};

void dropDew(World& world, EventReader<Slain> deaths, Assets& assets) {
    const SpriteSheet pictures = sheetOf(assets, "dew.png");
    for (const auto& [species, location] : deaths) {
        world.create(Dew{.worth = species->worth}, Transform{.location = location, .scale = artScale},
                     SpriteRenderer{.texture = pictures[species->worth > 1 ? 1 : 0], .pivot = middle}, layers::pickups);
    }
}

void collectDew(World& world, Query<Dew, Transform> drops, Resource<Hero> hero, Resource<const Time> time) {
    constexpr float secondsToDry = 45;
    const float reach = 110 * hero->bonus(Upgrade::Lure, 0.6f);
    drops.each([&](Entity entity, Dew& dew, Transform& place) {
        const Vec2 way = hero->location - place.location;
        const float distance = length(way);
        dew.age += time->delta();
        if (distance < 16) {
            hero->experience += dew.worth;
            world.emit(DewCollected{});
            world.destroy(entity);
        } else if (dew.speed > 0 || distance < reach) {
            dew.speed += 1100 * time->delta();
            place.location += way * std::min(1.f, dew.speed * time->delta() / distance);
        } else if (dew.age > secondsToDry) {
            world.destroy(entity);
        }
    });
}

} // namespace

void addPickupSystems(World& world) {
    world.addSystem(onEvent<Slain>(), dropDew).addSystem(Schedule::Update, collectDew);
}

} // namespace arena
