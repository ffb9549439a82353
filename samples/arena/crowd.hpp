#pragma once

#include "look.hpp"

#include <vector>

namespace arena {

/// How many enemies are near each point of a grid. It keeps them apart at a cost that does not grow as they bunch up.
class Crowd {
public:
    struct Sample {
        float density = 0;
        /// Points to where it is denser.
        Vec2 slope{};
    };

    void clear();
    void add(Vec2 location);
    [[nodiscard]] Sample sample(Vec2 location) const;

private:
    /// The grid point above and left of a location, and how far past it that lies, from 0 to 1.
    struct Cell {
        std::size_t index = 0;
        Vec2 past{};
    };

    static constexpr std::size_t side = 160;
    static constexpr float spacing = 40;

    [[nodiscard]] static Cell cellAt(Vec2 location);

    std::vector<float> points_ = std::vector<float>(side * side);
};

} // namespace arena
