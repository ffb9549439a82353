#pragma once

#include "dialog.hpp"

namespace arena {

class Title : public Scene {
public:
    explicit Title(Speaker& speaker);

    void onUpdate() override;

private:
    void addMenu();

    std::vector<NodeRef<AnimatedSprite>> moths_;
};

} // namespace arena
