#pragma once

#include "sounds.hpp"

#include <hibana/ui.hpp>

#include <functional>
#include <string>

namespace platformer {

/// A column of buttons across the middle of the screen. One of them always has the focus, as a gamepad needs.
class Menu : public FocusGroup {
public:
    Menu(Sounds& sounds, float top);

    void addChoice(const std::string& text, std::function<void()> choose);

private:
    Sounds& sounds_;
};

} // namespace platformer
