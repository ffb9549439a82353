#pragma once

#include "look.hpp"

#include <array>

namespace arena {

constexpr ActionPart dashCommand{"Dash"};
constexpr ActionPart pauseCommand{"Pause"};

/// What the player can rebind, and what the options screen calls each.
constexpr auto commands = std::to_array<ActionPart>({{"Move", Direction::Up},
                                                     {"Move", Direction::Down},
                                                     {"Move", Direction::Left},
                                                     {"Move", Direction::Right},
                                                     dashCommand,
                                                     pauseCommand});
constexpr std::array<std::string_view, commands.size()> commandLabels{"Up", "Down", "Left", "Right", "Dash", "Pause"};

void declareActions(InputMap& actions);

std::string bindingText(const InputMap& actions, const ActionPart& command, InputDevice device);

} // namespace arena
