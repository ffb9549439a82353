#include "arena.hpp"

#include "effects.hpp"
#include "glade.hpp"
#include "level_up.hpp"
#include "menus.hpp"
#include "pickups.hpp"
#include "weapons.hpp"

#include <algorithm>
#include <utility>

namespace arena {

Arena::Arena(World& world, InputMap& actions, Speaker& speaker, Mode mode)
    : world_(world), actions_(actions), speaker_(speaker), mode_(mode), hero_(world.addResource(Hero{})),
      waves_(world.addResource(Waves{})) {
    log().info("New game");
    speaker.playMusic("night.ogg");
    if (mode == Mode::Swarm) {
        hero_.invulnerable = true;
        hero_.ranks = {5, 3, 3, 2, 2, 0, 2};
        waves_ = {.seconds = Waves::secondsEach * (Waves::populations.size() - 1), .relentless = true};
    }

    world.addSystem(Schedule::Startup, layGlade);
    addWaveSystems(world);
    addEnemySystems(world);
    addHeroSystems(world);
    addWeaponSystems(world);
    addPickupSystems(world);
    addEffectSystems(world);

    spark_->setLayer(layers::fire);
    firelight_->setLayer(layers::ground);
    firelight_->setPivot(middle);
    firelight_->setSize({900, 760});
    firelight_->setTint(ink::ember.faded(0.42f));
    firelight_->setBlendMode(BlendMode::Add);
    darkness_->setLayer(layers::darkness);
    darkness_->setPivot(middle);
    darkness_->setSize({1700, 1100});
    camera().follow(spark_, {.lag = Seconds(0.06)});
    present();
}

void Arena::onUpdate() {
    if (!hero_.isAlive()) {
        if (!std::exchange(burntOut_, true)) {
            burnOut();
        }
    } else if (actions_["Pause"].pressed()) {
        scenes().push<PauseMenu>();
    } else if (hero_.tryLevelUp()) {
        levelUp();
    } else {
        steer();
    }
    present();
}

void Arena::steer() {
    hero_.heading = actions_["Move"].vector();
    if (mouse()[MouseButton::Left].held()) {
        const Vec2 way = mouse().position() - window().canvas().size / 2.f;
        hero_.heading = way / std::max(length(way), 40.f);
    }
    if (actions_["Dash"].pressed() && hero_.tryDash()) {
        speaker_.play("dash.ogg");
    }
}

void Arena::present() {
    spark_->setLocation(hero_.location);
    firelight_->setLocation(hero_.location);
    darkness_->setLocation(hero_.location);
    spark_->body().setAngle((hero_.isDashing() ? 40_deg : 10_deg) * hero_.heading.x);
    spark_->body().setTint(hero_.secondsSinceBite < 0.15f ? colors::red : colors::white);
    hud_->show(hero_, waves_, world_.query<With<Enemy>>().count());
}

void Arena::levelUp() {
    log().info("Level ", hero_.level);
    if (mode_ == Mode::Survival) {
        speaker_.play("level.ogg");
        scenes().push<LevelUp>(&hero_);
    }
}

void Arena::burnOut() {
    speaker_.play("over.ogg");
    speaker_.playMusic("dusk.ogg");
    tweens().play(Tween::group(fadeTo(spark_, 0, 1), fadeTo(firelight_, 0, 1.2)).then([this] {
        scenes().push<GameOver>(Result{hero_.score, hero_.level, static_cast<int>(waves_.seconds)});
    }));
}

} // namespace arena
