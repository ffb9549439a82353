#pragma once

#include "figure.hpp"
#include "sounds.hpp"

namespace platformer {

class Hero : public Figure {
public:
    Hero(Assets& assets, InputMap& actions, Sounds& sounds, NodeRef<Terrain> terrain, Vec2 start);

    void onFixedUpdate() override;

    [[nodiscard]] const Rect& hitBox() const { return box_; }
    [[nodiscard]] bool isOnFloor() const { return onFloor_; }
    [[nodiscard]] bool isFalling() const { return velocity_.y > 0; }
    /// False while the screen fades after a death or at a gate.
    [[nodiscard]] bool isPlaying() const { return playing_; }

    void setCheckpoint(Vec2 foot) { checkpoint_ = foot; }
    void bounce();
    void die();
    void vanish();

private:
    void run(float direction);
    void jumpOrDrop(bool downHeld);
    void fall();
    void advance();
    void animate(float direction);
    void respawn();

    InputMap& actions_;
    Sounds& sounds_;
    NodeRef<Terrain> terrain_;
    Vec2 checkpoint_;
    Rect box_;
    Vec2 velocity_{};
    /// Fixed steps for which a jump is still allowed after leaving the floor.
    int coyoteSteps_ = 0;
    /// Fixed steps for which a press of Jump still waits for the floor.
    int bufferSteps_ = 0;
    bool onFloor_ = true;
    bool playing_ = true;
};

} // namespace platformer
