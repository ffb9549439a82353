#pragma once

#include "journey.hpp"
#include "style.hpp"

#include <string>

namespace platformer {

/// The count of embers, and for a moment the name of the level.
class Hud : public Node {
public:
    Hud(Journey& journey, Style& style, Tweens& tweens, const std::string& levelName);

    void onUpdate() override;

private:
    const Journey& journey_;
    NodeRef<Text> embers_;
};

} // namespace platformer
