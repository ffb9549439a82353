#pragma once

#include "look.hpp"

#include <array>

namespace arena {

/// In the order of the pictures in icons.png.
enum class Upgrade : std::uint8_t { Darts, Halo, Flare, Heat, Haste, Breeze, Lure, Heart };

constexpr std::array allUpgrades{Upgrade::Darts, Upgrade::Halo,   Upgrade::Flare, Upgrade::Heat,
                                 Upgrade::Haste, Upgrade::Breeze, Upgrade::Lure,  Upgrade::Heart};

struct UpgradeText {
    std::string_view name;
    std::string_view effect;
};

const UpgradeText& textOf(Upgrade upgrade);
Texture iconOf(Assets& assets, Upgrade upgrade);

} // namespace arena
