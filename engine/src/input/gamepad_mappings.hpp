#pragma once

#include <string>
#include <string_view>

namespace hibana {

/// The mappings in the text of a `gamecontrollerdb.txt`, each on one clean line. GLFW skips what it cannot read without
/// a word, so this throws an error that names the line.
[[nodiscard]] std::string readGamepadMappings(std::string_view text);

} // namespace hibana
