#pragma once

#include "look.hpp"

#include <array>

namespace arena {

/// Something that the player can rebind: an action, or one direction of it.
struct Command {
    std::string_view label;
    std::string_view action;
    Direction direction = Direction::Right;
};

constexpr Command dashCommand{"Dash", "Dash"};
constexpr Command pauseCommand{"Pause", "Pause"};
constexpr std::array commands{Command{"Up", "Move", Direction::Up},
                              Command{"Down", "Move", Direction::Down},
                              Command{"Left", "Move", Direction::Left},
                              Command{"Right", "Move", Direction::Right},
                              dashCommand,
                              pauseCommand};

void declareActions(InputMap& actions);

/// The command's first binding on that device. The mouse counts as part of the keyboard.
std::optional<Binding> bindingOf(const InputMap& actions, const Command& command, InputDevice device);

std::string bindingText(const InputMap& actions, const Command& command, InputDevice device);

/// Another command that had the control gets this one's old control, so none is left without.
void assignControl(InputMap& actions, const Command& command, const Binding& control);

} // namespace arena
