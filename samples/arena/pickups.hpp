#pragma once

#include "look.hpp"

#include <hibana/ecs.hpp>

namespace arena {

/// An event.
struct DewCollected {};

/// Slain enemies leave drops of dew, which are experience.
void addPickupSystems(World& world);

} // namespace arena
