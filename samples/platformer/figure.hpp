#pragma once

#include "terrain.hpp"

#include <cmath>
#include <string_view>

namespace platformer {

/// A sprite from the game's atlas, which stands on a point.
class Figure : public AnimatedSprite {
public:
    Figure(Assets& assets, std::string_view clip, Vec2 foot) : AnimatedSprite(assets.atlas("sprites.json"), clip) {
        setPivot({0.5f, 1});
        standAt(foot);
    }

    /// On whole pixels, so that it does not shimmer as the camera moves.
    void standAt(Vec2 foot) { setLocation({std::round(foot.x), std::round(foot.y)}); }

    /// Turns left for a negative number. The art faces right.
    void face(float direction) { setFlip({.x = direction < 0}); }
};

} // namespace platformer
