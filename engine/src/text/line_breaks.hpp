#pragma once

#include "text/character.hpp"

#include <span>

namespace hibana {

/// Sets `mayBreakBefore` by the rules of Unicode 15's annex 14, in their strict form for Japanese, and with numbers
/// kept whole as in its example 7. With `betweenLetters`, letters and digits break as ideographs do.
void markLineBreaks(std::span<Character> characters, bool betweenLetters);

} // namespace hibana
