#pragma once

#include "look.hpp"

#include <hibana/ecs.hpp>

namespace arena {

/// How far from the origin the hero can go.
constexpr float gladeRadius = 1700;

/// A system that makes the ground, the plants and the ring of stones.
void layGlade(World& world, Assets& assets, Random& random);

} // namespace arena
