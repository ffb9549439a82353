#include "level_up.hpp"

#include <span>

namespace arena {
namespace {

/// A press this soon was meant for the fight.
constexpr double secondsBeforeChoice = 0.35;

} // namespace

LevelUp::LevelUp(Hero* hero) : Dialog(concat("Level ", hero->level)), hero_(hero) {
    const NodeRef<Group> row = panel().add<Group>();
    row->setLayout(Layout{.flow = Flow::Row, .gap = {20, 0}});

    std::array offers = allUpgrades;
    random().shuffle(offers);
    for (const Upgrade upgrade : std::span(offers).first(3)) {
        addCard(*row, upgrade);
    }
}

void LevelUp::addCard(Node& row, Upgrade upgrade) {
    const auto choose = [this, upgrade] {
        if (time().total() - openedAt_ > secondsBeforeChoice) {
            hero_->learn(upgrade);
            scenes().pop();
        }
    };
    const NodeRef<Button> card = addButton(row, "", choose, {230, 290});
    card->add<Sprite>(iconOf(assets(), upgrade))->setLocation({67, 26});

    const int rank = hero_->rank(upgrade);
    const UpgradeText& text = textOf(upgrade);
    addText(*card, text.name, lettering(26), {115, 152});
    addText(*card, rank == 0 ? "New" : concat("Rank ", rank + 1), lettering(16, rank == 0 ? ink::dew : ink::gold),
            {115, 184});
    const NodeRef<Text> effect = addText(*card, text.effect, {.size = 18, .color = ink::mist}, {115, 238});
    effect->setAlign(middle);
    effect->setSize({190, 0});
}

} // namespace arena
