#pragma once

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

namespace arena {

using namespace hibana;

struct Hero {
    /// From 0 to 1.
    float health = 1;
    /// From 0 to 1. At 1 the hero can flare.
    float charge = 1;
    int score = 0;
    /// Where the player wants to go.
    Vec2 heading{};
    /// Where the player aims. Without it, the hero sprays all round.
    std::optional<Vec2> target{};
};

struct FlareWanted {};

/// Fills the world with the field, the moths and the systems. Returns the hero.
Entity startGame(World& world, Assets& assets);

} // namespace arena
