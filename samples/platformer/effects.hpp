#pragma once

#include <hibana/hibana.hpp>

namespace platformer {
using namespace hibana;

void addSparks(Scene& scene, Vec2 location, int count);
void addDust(Scene& scene, Vec2 location);

/// Fills an area with drifting specks of light.
void addFireflies(Scene& scene, const Rect& area, Color color);

} // namespace platformer
