#include "hero.hpp"

#include "effects.hpp"
#include "style.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace platformer {
namespace {

constexpr Vec2 heroSize{8, 13};

// In pixels and seconds.
constexpr float runSpeed = 108;
constexpr float floorAcceleration = 960;
constexpr float airAcceleration = 720;
constexpr float jumpSpeed = 300;
constexpr float bounceSpeed = 270;
constexpr float fastestFall = 300;
constexpr float risingGravity = 840;
constexpr float fallingGravity = 1080;
/// Cuts a jump short once the button is let go.
constexpr float releasedGravity = 2100;

constexpr int graceSteps = 6;

} // namespace

Hero::Hero(Assets& assets, InputMap& actions, Sounds& sounds, NodeRef<Terrain> terrain, Vec2 start)
    : Figure(assets, "hero-idle", start), actions_(actions), sounds_(sounds), terrain_(std::move(terrain)),
      checkpoint_(start), box_(standingAt(start, heroSize)) {
    setZIndex(1);
}

void Hero::onFixedUpdate() {
    if (!playing_) {
        return;
    }
    const Vec2 stick = actions_["Move"].vector();
    // So that a diagonal runs at full speed.
    const float direction = std::clamp(stick.x * 1.5f, -1.f, 1.f);
    run(direction);
    jumpOrDrop(stick.y > 0.6f);
    fall();
    advance();
    animate(direction);
    if (terrain_->isDeadlyAt(box_.center())) {
        die();
    }
}

void Hero::bounce() { velocity_.y = -bounceSpeed; }

void Hero::die() {
    vanish();
    sounds_.play("hurt");
    scene().camera().shake(3, std::chrono::milliseconds(300));
    fadeThrough(scene(), [this] { respawn(); }, {.color = palette::ink});
}

void Hero::vanish() {
    playing_ = false;
    setVisible(false);
    addSparks(scene(), box_.center(), 24);
}

void Hero::run(float direction) {
    const float change = (onFloor_ ? floorAcceleration : airAcceleration) * time().delta();
    velocity_.x = std::clamp(direction * runSpeed, velocity_.x - change, velocity_.x + change);
}

void Hero::jumpOrDrop(bool downHeld) {
    coyoteSteps_ = onFloor_ ? graceSteps : std::max(coyoteSteps_ - 1, 0);
    bufferSteps_ = actions_["Jump"].pressed() ? graceSteps : std::max(bufferSteps_ - 1, 0);
    if (coyoteSteps_ == 0 || bufferSteps_ == 0) {
        return;
    }
    coyoteSteps_ = 0;
    bufferSteps_ = 0;
    if (const Slide drop = terrain_->slide(box_, {0, 1}, true); downHeld && onFloor_ && !drop.onFloor) {
        box_ = drop.box;
        return;
    }
    velocity_.y = -jumpSpeed;
    sounds_.play("jump");
    addDust(scene(), footOf(box_));
}

void Hero::fall() {
    const float upwardGravity = actions_["Jump"].held() ? risingGravity : releasedGravity;
    const float gravity = velocity_.y < 0 ? upwardGravity : fallingGravity;
    velocity_.y = std::min(velocity_.y + gravity * time().delta(), fastestFall);
}

void Hero::advance() {
    const Slide slide = terrain_->slide(box_, velocity_ * time().delta());
    if (slide.onFloor && !onFloor_) {
        sounds_.play("land");
        addDust(scene(), footOf(slide.box));
    }
    onFloor_ = slide.onFloor;
    velocity_ = slide.applyTo(velocity_);
    box_ = slide.box;
    box_.location.x = std::clamp(box_.location.x, 0.f, terrain_->map().bounds().end().x - heroSize.x);
    standAt(footOf(box_));
}

void Hero::animate(float direction) {
    if (direction != 0) {
        face(direction);
    }
    if (onFloor_) {
        play(velocity_.x == 0 ? "hero-idle" : "hero-run");
    } else {
        play(isFalling() ? "hero-fall" : "hero-jump");
    }
}

void Hero::respawn() {
    box_ = standingAt(checkpoint_, heroSize);
    velocity_ = {};
    playing_ = true;
    standAt(checkpoint_);
    setVisible(true);
}

} // namespace platformer
