#include "upgrades.hpp"

#include "art.hpp"

namespace arena {

const UpgradeText& textOf(Upgrade upgrade) {
    static constexpr std::array<UpgradeText, allUpgrades.size()> texts{{
        {"Darts", "One more dart, and each pierces further"},
        {"Halo", "Two more embers circle you"},
        {"Flare", "A ring of fire bursts out, wider with each rank"},
        {"Heat", "All fire does 35% more damage"},
        {"Haste", "All weapons work 25% faster"},
        {"Breeze", "You move 15% faster"},
        {"Lure", "Dew comes to you from further away"},
        {"Heart", "25 more health, and all of it back"},
    }};
    return texts[static_cast<std::size_t>(upgrade)];
}

Texture iconOf(Assets& assets, Upgrade upgrade) { return sheetOf(assets, "icons.png")[static_cast<int>(upgrade)]; }

} // namespace arena
