#pragma once

#include <string>
#include <string_view>

namespace hibana {

/// The user's lines are counted from here. Drivers agree on how they report lines, but not on source numbers.
/// It is past the engine's own lines, and leaves room where a compiler counts them in 16 bits.
inline constexpr int userLineBase = 10'000;

/// Rewrites a compiler's log so that it points into the user's source.
[[nodiscard]] std::string withUserPlaces(std::string_view log, std::string_view name);

} // namespace hibana
