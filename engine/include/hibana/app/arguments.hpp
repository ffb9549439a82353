#pragma once

#include <string>
#include <vector>

namespace hibana {

/// A service with the command line's arguments that are not Hibana's own, without the program's name.
struct Arguments {
    std::vector<std::string> values{};
};

} // namespace hibana
