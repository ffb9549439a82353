#pragma once

#include "hero.hpp"
#include "waves.hpp"

namespace arena {

class Gauge : public Node {
public:
    Gauge(Vec2 location, Vec2 size, Color color);

    void setShare(float share) { share_ = share; }
    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    Color color_;
    float share_ = 0;
};

class Hud : public Container {
public:
    explicit Hud(InputMap& actions);

    void show(const Hero& hero, const Waves& waves, std::size_t enemies);

private:
    void showUpgrades(const Hero& hero);

    InputMap& actions_;
    NodeRef<Sprite> shade_ = add<Sprite>(assets().texture("shade.png"));
    NodeRef<Gauge> experience_ = add<Gauge>(Vec2{16, 12}, Vec2{1248, 14}, ink::dew);
    NodeRef<Gauge> health_ = add<Gauge>(Vec2{70, 40}, Vec2{240, 26}, ink::ember);
    NodeRef<Gauge> dash_ = add<Gauge>(Vec2{70, 70}, Vec2{150, 12}, ink::gold);
    NodeRef<CircleShape> badge_ = add<CircleShape>(28.f, ink::night);
    NodeRef<Text> level_ = addText(*this, "", lettering(26, ink::dew), {44, 62});
    NodeRef<Text> healthText_ = addText(*this, "", lettering(15), {190, 53});
    NodeRef<Text> clock_ = addText(*this, "", lettering(36), {640, 54});
    NodeRef<Text> wave_ = addText(*this, "", lettering(17, ink::mist), {640, 88});
    NodeRef<Text> score_ = addText(*this, "", lettering(36, ink::gold), {1260, 54}, {1, 0.5f});
    NodeRef<Text> enemies_ = addText(*this, "", lettering(17, ink::mist), {1260, 88}, {1, 0.5f});
    NodeRef<Text> hint_ = addText(*this, "", lettering(15, ink::mist), {1260, 694}, {1, 0.5f});
    NodeRef<Container> upgrades_ = add<Container>();
    decltype(Hero::ranks) shownRanks_{};
};

} // namespace arena
