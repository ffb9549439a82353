#pragma once

#include "journey.hpp"
#include "style.hpp"

namespace platformer {

class Title : public Scene {
public:
    Title(Journey& journey, Style& style);
};

class Pause : public Scene {
public:
    Pause(InputMap& actions, Style& style);

    [[nodiscard]] bool isOverlay() const override { return true; }
    void onUpdate() override;

private:
    InputMap& actions_;
};

class Ending : public Scene {
public:
    Ending(Journey& journey, Style& style);
};

/// Between any two screens.
constexpr Fade dusk{.color = palette::ink};

} // namespace platformer
