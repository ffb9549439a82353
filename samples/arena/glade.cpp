#include "glade.hpp"

#include "art.hpp"

namespace arena {

void layGlade(World& world, Assets& assets, Random& random) {
    const Texture ground = assets.texture("ground.jpg", {.wrap = Wrap::Repeat}).region({{0, 0}, {5120, 5120}});
    world.create(Transform{}, SpriteRenderer{.texture = ground, .pivot = middle}, layers::ground);

    const SpriteSheet props = sheetOf(assets, "props.png");
    const auto plant = [&](int prop, Vec2 location, float size) {
        world.create(Transform{.location = location, .scale = artScale * size},
                     SpriteRenderer{.texture = props[prop], .pivot = feet, .flip = {.x = random.chance(0.5f)}},
                     layers::creatures);
    };
    constexpr int standingStone = 5;
    for (int i = 0; i < 1100; ++i) {
        const int prop = random.whole(0, standingStone - 1);
        const float x = random.between(-2400, 2400);
        const float y = random.between(-2400, 2400);
        plant(prop, {x, y}, random.between(0.7f, 1.3f));
    }
    constexpr int stones = 150;
    for (int i = 0; i < stones; ++i) {
        const Angle around = 360_deg * (static_cast<float>(i) / stones);
        plant(standingStone, around.direction() * (gladeRadius + 30), random.between(1.6f, 2.2f));
    }
}

} // namespace arena
