#pragma once

#include "hero.hpp"
#include "journey.hpp"

namespace platformer {

class Level : public Scene {
public:
    /// They are numbered from 1.
    Level(InputMap& actions, Journey& journey, int number);

    void onUpdate() override;

private:
    void spawnThings();
    void leave();

    InputMap& actions_;
    Journey& journey_;
    int number_;
    NodeRef<Terrain> terrain_;
    NodeRef<Hero> hero_;
};

} // namespace platformer
