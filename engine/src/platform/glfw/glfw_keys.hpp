#pragma once

#include <hibana/platform/key.hpp>

namespace hibana {

[[nodiscard]] Key keyFromGlfw(int code);

} // namespace hibana
