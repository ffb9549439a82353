#pragma once

#include <string>
#include <vector>

namespace hibana {

/// A service with the command line's arguments that are not Hibana's own, without the program's name.
struct Arguments {
    std::vector<std::string> values{};

    /// Whether one of them is this word.
    [[nodiscard]] bool has(std::string_view word) const;
};

} // namespace hibana
