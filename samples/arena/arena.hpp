#pragma once

#include "hud.hpp"
#include "spark.hpp"
#include "speaker.hpp"

namespace arena {

enum class Mode : std::uint8_t {
    Survival,
    /// The largest wave at once, with nothing to interrupt it.
    Swarm
};

/// The fight. Its rules are systems, and the scene joins them to the input, the nodes and the menus.
class Arena : public Scene {
public:
    Arena(World& world, InputMap& actions, Speaker& speaker, Mode mode);

    void onUpdate() override;

private:
    void steer();
    void present();
    void levelUp();
    void burnOut();

    World& world_;
    InputMap& actions_;
    Speaker& speaker_;
    Mode mode_;
    Hero& hero_;
    Waves& waves_;
    NodeRef<Spark> spark_ = add<Spark>();
    NodeRef<Sprite> firelight_ = add<Sprite>(assets().texture("glow.png"));
    NodeRef<Sprite> darkness_ = add<Sprite>(assets().texture("darkness.png"));
    NodeRef<Hud> hud_ = add<Hud>();
    bool burntOut_ = false;
};

} // namespace arena
