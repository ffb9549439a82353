#pragma once

#include <hibana/app/app_builder.hpp>

namespace hibana {

/// Saves the end of the log where the player will look: beside the program, or else in the game's per-user folder. It
/// logs where that is, or why it could not.
void leaveErrorLog(const Log& log, const std::optional<std::string>& storageName);

} // namespace hibana
