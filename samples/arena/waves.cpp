#include "waves.hpp"

#include "art.hpp"
#include "hero.hpp"

#include <algorithm>

namespace arena {
namespace {

struct Breed {
    Species species;
    int firstWave = 1;
    /// The chance of hatching, if none before it in the list did.
    float chance = 1;
};

constexpr std::array<Breed, 4> breeds{{
    {{.picture = "emperor.png",
      .health = 220,
      .speed = 46,
      .radius = 28,
      .bite = 20,
      .worth = 15,
      .color = Color::hex(0x9DF5B4)},
     3,
     0.012f},
    {{.picture = "beetle.png",
      .health = 40,
      .speed = 42,
      .radius = 15,
      .bite = 10,
      .worth = 3,
      .color = Color::hex(0x5FC8F0)},
     2,
     0.14f},
    {{.picture = "hornet.png",
      .health = 8,
      .speed = 118,
      .radius = 11,
      .bite = 6,
      .worth = 1,
      .color = Color::hex(0xFF6E8A)},
     2,
     0.14f},
    {{.picture = "moth.png",
      .health = 9,
      .speed = 68,
      .radius = 12,
      .bite = 5,
      .worth = 1,
      .color = Color::hex(0xC3B2FF)},
     1,
     1},
}};

class Hatchery : public GameSystem {
public:
    Hatchery(Assets& assets, Random& random, Time& time) : random_(random), time_(time) {
        for (const Breed& breed : breeds) {
            atlases_.push_back(loopingAtlas(assets, breed.species.picture));
        }
    }

    void update() override {
        auto& waves = world().resource<Waves>();
        if (world().resource<Hero>().isAlive()) {
            waves.seconds += time_.delta();
        }
        const std::size_t wave = std::min(static_cast<std::size_t>(waves.number()), Waves::populations.size());
        const auto wanted = static_cast<float>(Waves::populations[wave - 1]);
        const auto living = static_cast<float>(world().query<With<Enemy>>().count());
        due_ = std::min(wanted - living, waves.relentless ? wanted : due_ + wanted * time_.delta() / 8);

        const float nearest = waves.relentless && living == 0 ? 200 : 780; // The screen's corners are 734 away.
        while (due_ >= 1) {
            hatch(waves.number(), random_.between(nearest, 1100));
            --due_;
        }
    }

private:
    void hatch(int wave, float distance) {
        std::size_t index = 0;
        while (wave < breeds[index].firstWave || !random_.chance(breeds[index].chance)) {
            ++index;
        }
        const Species& species = breeds[index].species;
        const Vec2 location = world().resource<Hero>().location + random_.direction() * distance;
        const Enemy enemy{.species = &species,
                          .health = species.health * (20 + wave * wave) / 21,
                          .veer = random_.between(-0.2f, 0.5f)};

        AnimationRenderer picture{.animator = atlases_[index], .pivot = feet};
        picture.animator.setSpeed(random_.between(0.8f, 1.25f));
        picture.animator.setFrame(random_.whole(0, 5));
        world().create(enemy, Transform{.location = location, .scale = artScale}, std::move(picture),
                       layers::creatures);
    }

    Random& random_;
    Time& time_;
    std::vector<SpriteAtlas> atlases_;
    float due_ = 0;
};

} // namespace

void addWaveSystems(World& world) { world.addSystem<Hatchery>(); }

} // namespace arena
