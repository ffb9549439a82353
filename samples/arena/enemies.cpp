#include "enemies.hpp"

#include "crowd.hpp"
#include "hero.hpp"

#include <algorithm>

namespace arena {
namespace {

/// At this density an enemy stops pressing on.
constexpr float jammed = 4.5f;

void takeHits(World& world, EventReader<Hit> hits, Query<Enemy> enemies, Resource<Hero> hero) {
    for (const Hit& hit : hits) {
        Enemy* enemy = enemies.tryGet(hit.enemy);
        if (enemy == nullptr) {
            continue;
        }
        enemy->health -= hit.damage;
        if (enemy->health <= 0) {
            hero->score += 10 * enemy->species->worth;
            world.emit(Slain{enemy->species, hit.location});
            world.destroy(hit.enemy);
        }
    }
}

void chaseHero(Query<Enemy, Transform, AnimationRenderer> enemies, Resource<const Hero> hero,
               Resource<const Crowd> crowd, Resource<const Time> time) {
    const float delta = time->delta();
    enemies.each([&](Enemy& enemy, Transform& place, AnimationRenderer& picture) {
        const Vec2 ahead = normalized(hero->location - place.location);
        const auto [density, slope] = crowd->sample(place.location);
        const Vec2 way = ahead * std::max(-0.5f, 1 - density / jammed) + perpendicular(ahead) * enemy.veer;
        place.location += (way * enemy.species->speed - slope * 14.f + enemy.knockback) * delta;
        picture.flip.x = ahead.x < 0;
        enemy.safeSeconds = std::max(0.f, enemy.safeSeconds - delta);
        if (enemy.safeSeconds == 0) {
            enemy.knockback = {};
        }
    });
}

void locateEnemies(Query<const Enemy, const Transform> enemies, Resource<EnemyHash> hash, Resource<Crowd> crowd) {
    hash->clear();
    crowd->clear();
    enemies.each([&](Entity entity, const Enemy& enemy, const Transform& place) {
        hash->insert(entity, Circle{place.location, enemy.species->radius});
        crowd->add(place.location);
    });
}

} // namespace

void addEnemySystems(World& world) {
    world.addResource(EnemyHash(64));
    world.addResource(Crowd());
    world.addSystem(onEvent<Hit>(), takeHits)
        .addSystem(Schedule::Update, chaseHero)
        .addSystem(Schedule::Update, locateEnemies);
}

} // namespace arena
