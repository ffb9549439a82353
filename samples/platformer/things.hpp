#pragma once

#include "hero.hpp"
#include "journey.hpp"

#include <string>

namespace platformer {

/// An object of a map that the hero can meet. It stands at the foot of the object's rectangle.
class Thing : public Figure {
public:
    Thing(Assets& assets, const TiledObject& object, NodeRef<Hero> hero, std::string_view clip);

    void onFixedUpdate() override;

protected:
    /// Runs in each fixed step in which the hero is in its reach.
    virtual void meet(Hero& hero) = 0;
    [[nodiscard]] virtual Rect reach() const { return area_; }

    [[nodiscard]] const Rect& area() const { return area_; }
    [[nodiscard]] bool reachesHero() const { return hero_->isPlaying() && overlaps(reach(), hero_->hitBox()); }

    /// Plays the sound, with a burst of sparks.
    void sparkle(std::string_view sound, float pitch = 1);

private:
    Rect area_;
    NodeRef<Hero> hero_;
};

class Ember : public Thing {
public:
    Ember(Assets& assets, Journey& journey, const TiledObject& object, NodeRef<Hero> hero);

private:
    void meet(Hero& hero) override;

    Journey& journey_;
};

/// A checkpoint.
class Lantern : public Thing {
public:
    Lantern(Assets& assets, const TiledObject& object, NodeRef<Hero> hero);

private:
    void meet(Hero& hero) override;

    bool lit_ = false;
};

/// Walks to and fro in its rectangle. Its properties are `speed` and `startsLeft`.
class Beetle : public Thing {
public:
    Beetle(Assets& assets, const TiledObject& object, NodeRef<Hero> hero);

    void onFixedUpdate() override;

private:
    void meet(Hero& hero) override;
    [[nodiscard]] Rect reach() const override;

    Vec2 foot_;
    float velocity_;
};

/// Its properties are `clip`, and `speech` with a page on each line.
class Villager : public Thing {
public:
    Villager(Assets& assets, InputMap& actions, const TiledObject& object, NodeRef<Hero> hero);

    void onUpdate() override { prompt_->setVisible(reachesHero()); }

private:
    void meet(Hero& hero) override;

    InputMap& actions_;
    std::string speaker_;
    std::string speech_;
    NodeRef<Figure> prompt_;
};

/// The way out of a level.
class Gate : public Thing {
public:
    Gate(Assets& assets, const TiledObject& object, NodeRef<Hero> hero);

    Signal<> entered;

private:
    void meet(Hero& hero) override;
};

} // namespace platformer
