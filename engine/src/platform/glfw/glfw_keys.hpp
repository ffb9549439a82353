#pragma once

#include <hibana/platform/event.hpp>

namespace hibana {

[[nodiscard]] Key keyFromGlfw(int code);
/// What the keys outside the keypad type in the layout that is active now.
[[nodiscard]] std::vector<KeyLabel> readGlfwKeyLabels();

} // namespace hibana
