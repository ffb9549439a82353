#pragma once

#include <hibana/hibana.hpp>
#include <hibana/tiled.hpp>

#include <string_view>

namespace platformer {
using namespace hibana;

/// One of the game's maps, with its music and fireflies. Each has the tile layers "Ground" and "Hazards".
class Terrain : public TiledLevel {
public:
    Terrain(TiledPlugin& tiled, std::string_view name);

    void onStart() override;

    [[nodiscard]] Slide slide(const Rect& box, Vec2 motion, bool dropsThrough = false);
    [[nodiscard]] bool isDeadlyAt(Vec2 point);
};

/// The middle of the bottom edge.
[[nodiscard]] inline Vec2 footOf(const Rect& box) { return {box.center().x, box.end().y}; }

/// The box of that size whose foot is there.
[[nodiscard]] inline Rect standingAt(Vec2 foot, Vec2 size) { return {foot - size * Vec2{0.5f, 1}, size}; }

} // namespace platformer
