#pragma once

#include "look.hpp"

#include <hibana/ecs.hpp>

namespace arena {

struct Species {
    std::string_view picture;
    int health = 0;
    float speed = 0;
    float radius = 0;
    float bite = 0;
    /// In experience. It scores ten times as much.
    int worth = 0;
    /// Of the dust that it leaves.
    Color color{};
};

struct Enemy {
    const Species* species = nullptr;
    int health = 0;
    /// How much it veers to one side of the hero, so that the swarm circles.
    float veer = 0;
    Vec2 knockback{};
    /// Fire passes through it for a moment after each hit.
    float safeSeconds = 0;
};

/// A resource with all living enemies. It is good for the rest of the update.
using EnemyHash = SpatialHash<Entity>;

/// An event, from a weapon.
struct Hit {
    Entity enemy;
    Vec2 location;
    int damage = 0;
};

/// An event.
struct Slain {
    const Species* species = nullptr;
    Vec2 location;
};

void addEnemySystems(World& world);

} // namespace arena
