#pragma once

#include <hibana/core/vec2.hpp>
#include <hibana/ecs/entity.hpp>

#include <vector>

namespace arena {

using namespace hibana;

/// A grid of where the moths are in this frame, so that finding those nearby does not mean looking at all.
class Crowd {
public:
    /// Empties the grid, and centres it on `center`. Moths beyond its edge are left out.
    void clear(Vec2 center);
    void add(Entity moth, Vec2 location);

    /// Points away from the fuller neighbouring cells.
    [[nodiscard]] Vec2 pressureAt(Vec2 location) const;
    /// Removes and returns one moth within `reach`, which is at most a cell; the null entity if there is none.
    Entity take(Vec2 location, float reach);

private:
    static constexpr int side = 96;
    static constexpr float cellSize = 24;

    struct Member {
        Entity moth;
        Vec2 location;
    };

    /// A cell that has all eight neighbours, or else 0, which is in the border and stays empty.
    [[nodiscard]] std::size_t cellAt(Vec2 location) const;

    Vec2 corner_{};
    std::vector<std::vector<Member>> cells_{std::size_t{side} * side};
};

} // namespace arena
