#pragma once

#include "dialog.hpp"
#include "hero.hpp"

namespace arena {

/// Offers three upgrades, of which the player must take one.
class LevelUp : public Dialog {
public:
    explicit LevelUp(Hero* hero);

private:
    void addCard(Node& row, Upgrade upgrade);

    Hero* hero_;
    double openedAt_ = time().total();
};

} // namespace arena
