#include "crowd.hpp"

#include <algorithm>

namespace arena {

void Crowd::clear(Vec2 center) {
    corner_ = center - cellSize * side / 2;
    for (std::vector<Member>& cell : cells_) {
        cell.clear();
    }
}

std::size_t Crowd::cellAt(Vec2 location) const {
    const Vec2i cell = (location - corner_) / cellSize;
    const bool inside = std::min(cell.x, cell.y) >= 1 && std::max(cell.x, cell.y) < side - 1;
    return inside ? static_cast<std::size_t>(cell.y * side + cell.x) : 0;
}

void Crowd::add(Entity moth, Vec2 location) {
    if (const std::size_t cell = cellAt(location); cell != 0) {
        cells_[cell].push_back({moth, location});
    }
}

Vec2 Crowd::pressureAt(Vec2 location) const {
    const std::size_t cell = cellAt(location);
    const auto countIn = [this](std::size_t index) { return static_cast<float>(cells_[index].size()); };
    return cell == 0 ? Vec2{}
                     : Vec2{countIn(cell - 1) - countIn(cell + 1), countIn(cell - side) - countIn(cell + side)};
}

Entity Crowd::take(Vec2 location, float reach) {
    const std::size_t middle = cellAt(location);
    for (std::size_t neighbour = 0; middle != 0 && neighbour < 9; ++neighbour) {
        std::vector<Member>& cell = cells_[middle + neighbour / 3 * side + neighbour % 3 - side - 1];
        const auto hit = std::ranges::find_if(
            cell, [&](const Member& member) { return length(member.location - location) <= reach; });
        if (hit != cell.end()) {
            const Entity moth = hit->moth;
            cell.erase(hit);
            return moth;
        }
    }
    return {};
}

} // namespace arena
