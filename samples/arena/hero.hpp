#pragma once

#include "upgrades.hpp"

#include <hibana/ecs.hpp>

namespace arena {

/// A resource, as there is only one. `Spark` is its picture.
struct Hero {
    Vec2 location{};
    /// Where the player steers. No longer than 1.
    Vec2 heading{};
    float health = 100;
    bool invulnerable = false;
    float secondsSinceBite = 1;
    float secondsSinceDash = 2;
    int score = 0;
    int level = 1;
    int experience = 0;
    std::array<int, allUpgrades.size()> ranks{1};

    [[nodiscard]] int rank(Upgrade upgrade) const { return ranks[static_cast<std::size_t>(upgrade)]; }
    /// 1, and `step` more for each rank.
    [[nodiscard]] float bonus(Upgrade upgrade, float step) const {
        return 1 + step * static_cast<float>(rank(upgrade));
    }
    [[nodiscard]] float fullHealth() const { return 100 * bonus(Upgrade::Heart, 0.25f); }
    [[nodiscard]] int experienceNeeded() const { return 3 + 3 * level + level * level * level / 4; }
    /// From 0 to 1.
    [[nodiscard]] float dashCharge() const;
    [[nodiscard]] bool isDashing() const { return secondsSinceDash < 0.2f; }
    [[nodiscard]] bool isAlive() const { return health > 0; }

    void learn(Upgrade upgrade);
    /// These two return whether it happened.
    bool tryDash();
    bool tryLevelUp();
};

/// An event.
struct HeroBitten {};

void addHeroSystems(World& world);

} // namespace arena
