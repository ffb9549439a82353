#include "weapons.hpp"

#include "art.hpp"
#include "effects.hpp"
#include "enemies.hpp"
#include "hero.hpp"

#include <limits>
#include <numbers>
#include <utility>

namespace arena {
namespace {

struct Dart {
    int hitsLeft = 0;
};

struct HaloEmber {};

struct Blow {
    float damage = 0;
    float knockback = 0;
    int mostHits = std::numeric_limits<int>::max();
};

/// Hits the enemies in an area, and returns how many.
int strike(World& world, const Circle& area, const Blow& blow) {
    const Hero& hero = world.resource<Hero>();
    int hits = 0;
    world.resource<EnemyHash>().query(area, [&](Entity entity) {
        auto& enemy = world.get<Enemy>(entity);
        if (hits == blow.mostHits || enemy.safeSeconds > 0) {
            return;
        }
        ++hits;
        const Vec2 location = world.get<Transform>(entity).location;
        enemy.safeSeconds = 0.16f;
        enemy.knockback = normalized(location - hero.location) * blow.knockback;
        const float luck = world.resource<Random>().between(1, 1.4f);
        world.emit(Hit{entity, location, static_cast<int>(blow.damage * luck * hero.bonus(Upgrade::Heat, 0.35f))});
    });
    return hits;
}

float weaponDelta(const Hero& hero, const Time& time) { return time.delta() * hero.bonus(Upgrade::Haste, 0.25f); }

/// The way to the nearest enemy in range, or zero.
Vec2 aimFrom(World& world, Vec2 origin) {
    constexpr float range = 420;
    Vec2 best{};
    world.resource<EnemyHash>().query(Circle{origin, range}, [&](Entity enemy) {
        const Vec2 way = world.get<Transform>(enemy).location - origin;
        if (best == Vec2{} || lengthSquared(way) < lengthSquared(best)) {
            best = way;
        }
    });
    return normalized(best);
}

/// An entity on the ground, with a child that shows the fire above it.
Entity createFire(World& world, const Texture& picture, Vec2 location, Angle angle) {
    const Entity fire = world.create(Transform{.location = location}, layers::fire);
    world.create(Transform{chestHeight, angle, artScale}, SpriteRenderer{.texture = picture, .pivot = middle},
                 Shading{.blend = BlendMode::Add}, Parent{fire});
    return fire;
}

void throwDarts(World& world, Resource<const Hero> hero, Time& time, Assets& assets, Local<float> reload) {
    *reload -= weaponDelta(*hero, time);
    const Vec2 aim = *reload <= 0 ? aimFrom(world, hero->location) : Vec2{};
    if (aim == Vec2{}) {
        return;
    }
    *reload = 0.42f;
    const int count = hero->rank(Upgrade::Darts);
    for (int i = 0; i < count; ++i) {
        const int spread = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        const Vec2 way = normalized(aim + perpendicular(aim) * 0.18f * static_cast<float>(spread));
        const Entity dart = createFire(world, assets.texture("dart.png"), hero->location, Angle::of(way));
        world.add(dart, Dart{count + 1});
        world.add(dart, Fleeting{.secondsLeft = 1, .velocity = way * 560.f});
        world.add(dart, Visibility{});
    }
    world.emit(DartsThrown{});
}

void landDarts(World& world, Query<Dart, const Transform> darts) {
    darts.each([&](Entity entity, Dart& dart, const Transform& place) {
        dart.hitsLeft -=
            strike(world, {place.location, 12}, {.damage = 10, .knockback = 110, .mostHits = dart.hitsLeft});
        if (dart.hitsLeft == 0) {
            world.destroy(entity);
        }
    });
}

void spinHalo(World& world, Query<Transform, With<HaloEmber>> embers, Resource<const Hero> hero, Time& time,
              Assets& assets, Local<float> phase) {
    constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
    const int count = 2 * hero->rank(Upgrade::Halo);
    if (std::cmp_less(embers.count(), count)) {
        world.add(createFire(world, assets.texture("ember.png"), hero->location, {}), HaloEmber{});
    }
    *phase += 3 * weaponDelta(*hero, time);
    *phase -= *phase > fullTurn / 2 ? fullTurn : 0;

    Angle around = Angle::radians(*phase);
    for (Transform& place : embers) {
        place.location = hero->location + around.direction() * 80.f * hero->bonus(Upgrade::Halo, 0.1f);
        strike(world, {place.location, 20}, {.damage = 9, .knockback = 170});
        around += 360_deg / static_cast<float>(count);
    }
}

void flare(World& world, Resource<const Hero> hero, Time& time, Local<float> reload) {
    *reload -= weaponDelta(*hero, time);
    if (*reload <= 0 && hero->rank(Upgrade::Flare) > 0) {
        *reload = 2.8f;
        const Circle area{hero->location, 125 * hero->bonus(Upgrade::Flare, 0.25f)};
        strike(world, area, {.damage = 14 * hero->bonus(Upgrade::Flare, 0.2f), .knockback = 380});
        world.emit(Flared{area});
    }
}

} // namespace

void addWeaponSystems(World& world) {
    const auto heroLives = [](Resource<const Hero> hero) { return hero->isAlive(); };
    world.addSystem(Schedule::Update, flare, {.when = heroLives})
        .addSystem(Schedule::Update, throwDarts, {.when = heroLives})
        .addSystem(Schedule::Update, spinHalo, {.when = heroLives})
        .addSystem(Schedule::Update, landDarts);
}

} // namespace arena
