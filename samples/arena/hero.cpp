#include "hero.hpp"

#include "enemies.hpp"
#include "glade.hpp"

#include <algorithm>

namespace arena {
namespace {

void moveHero(Resource<Hero> hero, Resource<const Time> time) {
    hero->secondsSinceBite += time->delta();
    hero->secondsSinceDash += time->delta();
    if (hero->isAlive()) {
        const float speed = hero->isDashing() ? 820 : 170 * hero->bonus(Upgrade::Breeze, 0.15f);
        hero->location += hero->heading * speed * time->delta();
        hero->location *= gladeRadius / std::max(gladeRadius, length(hero->location));
    }
}

void biteHero(World& world, Resource<Hero> hero, Resource<EnemyHash> hash, Query<const Enemy> enemies) {
    if (hero->invulnerable || !hero->isAlive() || hero->isDashing() || hero->secondsSinceBite < 0.45f) {
        return;
    }
    float damage = 0;
    hash->query(Circle{hero->location, 12}, [&](Entity enemy) { damage += enemies.get(enemy).species->bite; });
    if (damage > 0) {
        hero->health = std::max(0.f, hero->health - std::min(damage, 25.f));
        hero->secondsSinceBite = 0;
        world.emit(HeroBitten{});
    }
}

} // namespace

float Hero::dashCharge() const { return std::min(1.f, secondsSinceDash / 2); }

void Hero::learn(Upgrade upgrade) {
    ++ranks[static_cast<std::size_t>(upgrade)];
    if (upgrade == Upgrade::Heart) {
        health = fullHealth();
    }
}

bool Hero::tryDash() {
    if (dashCharge() < 1 || heading == Vec2{}) {
        return false;
    }
    secondsSinceDash = 0;
    return true;
}

bool Hero::tryLevelUp() {
    if (experience < experienceNeeded()) {
        return false;
    }
    experience -= experienceNeeded();
    ++level;
    health = std::min(fullHealth(), health + 10);
    return true;
}

void addHeroSystems(World& world) { world.addSystem(Schedule::Update, moveHero).addSystem(Schedule::Update, biteHero); }

} // namespace arena
