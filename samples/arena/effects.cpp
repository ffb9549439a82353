#include "effects.hpp"

#include "art.hpp"
#include "enemies.hpp"
#include "hero.hpp"
#include "pickups.hpp"
#include "speaker.hpp"
#include "weapons.hpp"

#include <algorithm>

namespace arena {
namespace {

/// More than these would only hide the fight.
constexpr std::size_t mostNumbers = 70;
constexpr std::size_t mostPuffs = 90;

void passAway(World& world, Query<Fleeting, Transform, Visibility> things, Resource<const Time> time) {
    things.each([&](Entity entity, Fleeting& fleeting, Transform& place, Visibility& visibility) {
        fleeting.secondsLeft -= time->delta();
        place.location += fleeting.velocity * time->delta();
        visibility.opacity = std::clamp(fleeting.secondsLeft * 4, 0.f, 1.f);
        if (fleeting.secondsLeft <= 0) {
            world.destroy(entity);
        }
    });
}

void showHits(World& world, EventReader<Hit> hits, Query<With<TextRenderer>> numbers) {
    std::size_t count = numbers.count();
    for (const Hit& hit : hits) {
        if (world.alive(hit.enemy)) {
            world.add(hit.enemy, Shading{.flash = ink::ember.faded(0.7f)});
        }
        if (++count <= mostNumbers) {
            const TextStyle style = hit.damage < 25 ? lettering(16) : lettering(20, ink::gold);
            world.create(Transform{.location = hit.location + chestHeight * 2.f},
                         TextRenderer{.text = concat(hit.damage), .style = style, .pivot = middle},
                         Fleeting{.secondsLeft = 0.6f, .velocity = {0, -50}}, Visibility{}, layers::numbers);
        }
    }
}

void endFlashes(World& world, Query<const Enemy, With<Shading>> flashing) {
    flashing.each([&](Entity entity, const Enemy& enemy) {
        if (enemy.safeSeconds == 0) {
            world.remove<Shading>(entity);
        }
    });
}

void showDeaths(World& world, EventReader<Slain> deaths, Query<With<ParticleRenderer>> puffs, Random& random) {
    std::size_t count = puffs.count();
    for (const auto& [species, location] : deaths) {
        if (++count > mostPuffs) {
            break;
        }
        const ParticleEffect dust{.bursts = {{.count = 12}},
                                  .lifetime = {0.25f, 0.6f},
                                  .speed = {20, species->radius * 11},
                                  .gravity = {0, 90},
                                  .sizes = {7, 1},
                                  .colors = {ink::gold, species->color, species->color.faded(0)},
                                  .seed = static_cast<std::uint32_t>(random.index(1000))};
        world.create(Transform{.location = location + chestHeight}, ParticleRenderer{dust},
                     Shading{.blend = BlendMode::Add}, Fleeting{.secondsLeft = 0.7f}, Visibility{}, layers::fire);
    }
}

void showFlares(World& world, EventReader<Flared> flares, Assets& assets, Tweens& tweens) {
    const Texture picture = assets.texture("flare.png");
    for (const auto& [area] : flares) {
        const Entity ring =
            world.create(Transform{.location = area.center + chestHeight, .scale = {0.2f, 0.2f}},
                         SpriteRenderer{.texture = picture, .pivot = middle}, Shading{.blend = BlendMode::Add},
                         Fleeting{.secondsLeft = 0.4f}, Visibility{}, layers::fire);
        const Vec2 scale = Vec2(area.radius * 2.3f) / Vec2(picture.size());
        tweens.play(tweenOf(world, ring, &Transform::scale, scale, 0.35).ease(easing::out<easing::quart>));
    }
}

void shakeCamera(Camera& camera) { camera.shake(7, 0.25); }

/// Plays a sound once in each frame that has the event, at a pitch that varies.
template <class Happening>
void addSound(World& world, std::string_view file) {
    world.addSystem(onEvent<Happening>(),
                    [file](Speaker& speaker, Random& random) { speaker.play(file, random.between(0.9f, 1.15f)); });
}

} // namespace

void addEffectSystems(World& world) {
    world.addSystem(onEvent<Hit>(), showHits)
        .addSystem(onEvent<Slain>(), showDeaths)
        .addSystem(onEvent<Flared>(), showFlares)
        .addSystem(onEvent<HeroBitten>(), shakeCamera)
        .addSystem(Schedule::Update, endFlashes)
        .addSystem(Schedule::Update, passAway);
    addSound<DartsThrown>(world, "dart.ogg");
    addSound<Flared>(world, "flare.ogg");
    addSound<Slain>(world, "slain.ogg");
    addSound<DewCollected>(world, "dew.ogg");
    addSound<HeroBitten>(world, "bite.ogg");
}

} // namespace arena
