#include "terrain.hpp"

#include "effects.hpp"
#include "sounds.hpp"

#include <string>

namespace platformer {

Terrain::Terrain(TiledPlugin& tiled, std::string_view name) : TiledLevel(tiled, concat("levels/", name, ".tmx")) {}

void Terrain::onStart() {
    TiledLevel::onStart();
    services().get<Sounds>().playMusic(map().properties().get<std::string>("music"));
    addFireflies(scene(), map().bounds(), map().properties().get<Color>("fireflies"));
}

Slide Terrain::slide(const Rect& box, Vec2 motion, bool dropsThrough) {
    return moveAndSlide("Ground", box, motion, dropsThrough);
}

bool Terrain::isDeadlyAt(Vec2 point) {
    return overlaps(Rect{point, {1, 1}}, mapLayer("Hazards").tiles) || point.y > map().bounds().end().y;
}

} // namespace platformer
