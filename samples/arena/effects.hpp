#pragma once

#include "look.hpp"

#include <hibana/ecs.hpp>

namespace arena {

/// Moves an entity, fades it and then destroys it. It needs a `Transform` and a `Visibility`.
struct Fleeting {
    float secondsLeft = 0;
    Vec2 velocity{};
};

/// Turns the fight's events into numbers, dust, flashes and sounds.
void addEffectSystems(World& world);

} // namespace arena
