#pragma once

#include "enemies.hpp"

#include <array>

namespace arena {

/// A resource: how far the night has come.
struct Waves {
    static constexpr float secondsEach = 20;
    /// Later waves stay at the last number, and only grow tougher.
    static constexpr std::array populations{80, 170, 320, 550, 900, 1500, 2500, 4000, 6500, 10'000};

    float seconds = 0;
    /// Replaces the fallen at once, instead of over some seconds.
    bool relentless = false;

    /// From 1.
    [[nodiscard]] int number() const { return 1 + static_cast<int>(seconds / secondsEach); }
};

void addWaveSystems(World& world);

} // namespace arena
