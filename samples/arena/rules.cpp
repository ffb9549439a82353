#include "rules.hpp"

#include "crowd.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr float fieldRadius = 1400;
constexpr float heroSpeed = 240;
constexpr std::size_t firstMoths = 2500;
constexpr std::size_t mostMoths = 6000;
constexpr Vec2 middle{0.5f, 0.5f};
constexpr Color emberColor = Color::hex(0xFFC857);

struct Velocity {
    Vec2 value{};
};
struct Moth {
    float speed = 0;
    /// How far to one side of the hero it steers, so that the swarm circles.
    Angle drift{};
};
struct Shot {};
struct Fading {
    float secondsLeft = 0;
};

struct Art {
    Texture moth;
    Texture ember;
};

using TheHero = Query<Hero, Transform>;

auto ember(const Art& art, Vec2 location, Vec2 velocity, float size, float seconds) {
    return Bundle{Transform{location, Angle::of(velocity), Vec2(size)}, Velocity{velocity}, Fading{seconds},
                  SpriteRenderer{art.ember, emberColor, middle}, ZIndex{2}};
}

void layField(World& world, Resource<const Art> art) {
    constexpr int posts = 360;
    for (int i = 0; i < posts; ++i) {
        const Angle around = 360_deg * (static_cast<float>(i) / posts);
        world.create(Transform{around.direction() * fieldRadius, around + 90_deg},
                     SpriteRenderer{art->ember, Color::hex(0x5B6BD6), middle}, ZIndex{-1});
    }
}

void hatchMoths(World& world, TheHero heroes, Query<With<Moth>> moths, Resource<const Art> art, Resource<Random> dice) {
    const auto [hero, place] = heroes.single();
    const std::size_t wanted = std::min(mostMoths, firstMoths + static_cast<std::size_t>(hero.score) / 2);
    const float nearest = moths.empty() ? 330 : 900;
    for (std::size_t count = moths.count(); count < wanted; ++count) {
        const Color tint{dice->between(0.45f, 0.8f), dice->between(0.5f, 0.75f), 1};
        world.create(Transform{.location = place.location + dice->direction() * dice->between(nearest, 1900),
                               .scale = Vec2(dice->between(0.6f, 1))},
                     Moth{dice->between(25, 75), Angle::degrees(dice->between(10, 65))}, Velocity{},
                     SpriteRenderer{art->moth, tint, middle});
    }
}

void moveHero(TheHero heroes, Resource<const Time> time) {
    auto [hero, place] = heroes.single();
    place.location += hero.heading * heroSpeed * time->delta();
    place.location *= fieldRadius / std::max(fieldRadius, length(place.location));
    place.angle += 120_deg * time->delta();
    hero.charge = std::min(1.f, hero.charge + time->delta() / 4);
}

void shoot(World& world, TheHero heroes, Resource<const Art> art, Resource<Random> dice, Resource<const Time> time,
           Local<float> reload) {
    const auto [hero, place] = heroes.single();
    for (*reload -= time->delta(); *reload < 0; *reload += 1.f / 70) {
        const Angle aim = hero.target ? Angle::of(*hero.target - place.location) + 1_deg * dice->between(-14, 14)
                                      : Angle::of(dice->direction());
        world.create(Shot{}, ember(*art, place.location, aim.direction() * 520.f, 1, 0.9f));
    }
}

void flare(World& world, TheHero heroes, Resource<const Art> art, Resource<Random> dice) {
    if (auto [hero, place] = heroes.single(); hero.charge >= 1) {
        hero.charge = 0;
        for (int i = 0; i < 400; ++i) {
            world.create(Shot{}, ember(*art, place.location, dice->direction() * dice->between(300, 560), 1.2f, 1));
        }
    }
}

void steerMoths(Query<const Moth, Transform, Velocity> moths, TheHero heroes, Resource<Crowd> crowd) {
    const Vec2 light = std::get<Transform&>(heroes.single()).location;
    crowd->clear(light);
    moths.each([&](Entity entity, const Moth&, const Transform& place, const Velocity&) {
        crowd->add(entity, place.location);
    });
    moths.each([&](const Moth& moth, Transform& place, Velocity& velocity) {
        place.angle = Angle::of(light - place.location) + moth.drift;
        velocity.value = place.angle.direction() * moth.speed + crowd->pressureAt(place.location) * 4.f;
    });
}

void fly(Query<Transform, const Velocity> bodies, Resource<const Time> time) {
    bodies.each([&](Transform& place, const Velocity& velocity) { place.location += velocity.value * time->delta(); });
}

void collide(World& world, Query<const Transform, With<Shot>> shots, TheHero heroes, Resource<Crowd> crowd,
             Resource<const Art> art, Resource<Random> dice) {
    const auto burnMothAt = [&](Vec2 location, float reach) {
        const Entity moth = crowd->take(location, reach);
        for (int i = 0; moth && i < 4; ++i) {
            world.create(ember(*art, location, dice->direction() * dice->between(30, 130), 0.45f, 0.45f));
        }
        world.destroy(moth);
        return static_cast<bool>(moth);
    };
    const auto heroParts = heroes.single();
    Hero& hero = std::get<Hero&>(heroParts);
    shots.each([&](Entity shot, const Transform& place) {
        if (burnMothAt(place.location, 13)) {
            world.destroy(shot);
            ++hero.score;
        }
    });
    while (burnMothAt(std::get<Transform&>(heroParts).location, 22)) {
        hero.health -= 0.02f;
    }
}

void fade(World& world, Query<Fading, SpriteRenderer> embers, Resource<const Time> time) {
    embers.each([&](Entity entity, Fading& fading, SpriteRenderer& sprite) {
        fading.secondsLeft -= time->delta();
        sprite.tint.a = fading.secondsLeft * 4;
        if (fading.secondsLeft <= 0) {
            world.destroy(entity);
        }
    });
}

} // namespace

Entity startGame(World& world, Assets& assets) {
    world.addResource(Art{assets.texture("moth.png"), assets.texture("ember.png")});
    world.addResource(Crowd{});
    world.addSystem(Schedule::Startup, layField)
        .addSystem(onEvent<FlareWanted>(), flare)
        .addSystem(Schedule::Update, moveHero)
        .addSystem(Schedule::Update, shoot)
        .addSystem(Schedule::Update, fly)
        .addSystem(Schedule::Update, steerMoths)
        .addSystem(Schedule::Update, collide)
        .addSystem(Schedule::Update, fade)
        .addSystem(Schedule::PostUpdate, hatchMoths);
    return world.create(Hero{}, Transform{}, SpriteRenderer{.texture = assets.texture("hero.png"), .pivot = middle},
                        ZIndex{3});
}

} // namespace arena
