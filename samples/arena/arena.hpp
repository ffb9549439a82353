#pragma once

#include "hud.hpp"
#include "rules.hpp"

namespace arena {

/// The game's scene: it turns input into intent for the systems, and shows what they did.
class Arena : public Scene {
public:
    explicit Arena(World& world);

    void onUpdate() override;
    void onLateUpdate() override;
    void onPause() override;
    void onResume() override;

private:
    /// Brings the camera and the HUD up to date.
    void present();

    World& world_;
    Entity hero_;
    NodeRef<Hud> hud_ = add<Hud>();
};

} // namespace arena
