#include "things.hpp"

#include "dialogue.hpp"
#include "effects.hpp"

#include <utility>

namespace platformer {

Thing::Thing(Assets& assets, const TiledObject& object, NodeRef<Hero> hero, std::string_view clip)
    : Figure(assets, clip, footOf(object.bounds())), area_(object.bounds()), hero_(std::move(hero)) {}

void Thing::onFixedUpdate() {
    if (reachesHero()) {
        meet(*hero_);
    }
}

void Thing::sparkle(std::string_view sound, float pitch) {
    services().get<Sounds>().play(sound, pitch);
    addSparks(scene(), reach().center(), 10);
}

Ember::Ember(Assets& assets, Journey& journey, const TiledObject& object, NodeRef<Hero> hero)
    : Thing(assets, object, hero, "ember"), journey_(journey) {
    ++journey_.embersInAll;
}

void Ember::meet(Hero& /*hero*/) {
    ++journey_.embers;
    sparkle("ember", scene().random().between(0.95f, 1.1f));
    destroy();
}

Lantern::Lantern(Assets& assets, const TiledObject& object, NodeRef<Hero> hero)
    : Thing(assets, object, hero, "lantern-dark") {}

void Lantern::meet(Hero& hero) {
    hero.setCheckpoint(location());
    if (!lit_) {
        lit_ = true;
        play("lantern-lit");
        sparkle("lantern");
    }
}

Beetle::Beetle(Assets& assets, const TiledObject& object, NodeRef<Hero> hero)
    : Thing(assets, object, hero, "beetle"), foot_(location()), velocity_(object.properties.get<float>("speed")) {
    if (object.properties.get("startsLeft", false)) {
        velocity_ = -velocity_;
    }
}

void Beetle::onFixedUpdate() {
    if (velocity_ < 0 ? reach().location.x <= area().location.x : reach().end().x >= area().end().x) {
        velocity_ = -velocity_;
    }
    foot_.x += velocity_ * time().delta();
    standAt(foot_);
    face(velocity_);
    Thing::onFixedUpdate();
}

void Beetle::meet(Hero& hero) {
    if (hero.isFalling()) {
        hero.bounce();
        sparkle("stomp");
        destroy();
    } else {
        hero.die();
    }
}

Rect Beetle::reach() const { return standingAt(foot_, {12, 9}); }

Villager::Villager(Assets& assets, InputMap& actions, const TiledObject& object, NodeRef<Hero> hero)
    : Thing(assets, object, hero, object.properties.get<std::string>("clip")), actions_(actions), speaker_(object.name),
      speech_(object.properties.get<std::string>("speech")), prompt_(add<Figure>("prompt", Vec2{size().x / 2, 0})) {}

void Villager::meet(Hero& hero) {
    face(hero.location().x - location().x);
    if (hero.isOnFloor() && actions_["Talk"].pressed()) {
        scene().scenes().push<Dialogue>(speaker_, std::string(animator().clip()), speech_);
    }
}

Gate::Gate(Assets& assets, const TiledObject& object, NodeRef<Hero> hero) : Thing(assets, object, hero, "gate") {}

void Gate::meet(Hero& hero) {
    hero.vanish();
    sparkle("gate");
    entered.emit();
}

} // namespace platformer
