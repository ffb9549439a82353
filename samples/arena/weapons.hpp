#pragma once

#include "look.hpp"

#include <hibana/ecs.hpp>

namespace arena {

/// An event.
struct DartsThrown {};

/// An event.
struct Flared {
    Circle area;
};

void addWeaponSystems(World& world);

} // namespace arena
