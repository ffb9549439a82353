#include "crowd.hpp"

#include <algorithm>

namespace arena {

Crowd::Cell Crowd::cellAt(Vec2 location) {
    const auto onGrid = [](float x) { return std::clamp(x / spacing + side / 2.f, 0.f, side - 2.f); };
    const Vec2 exact{onGrid(location.x), onGrid(location.y)};
    const Vec2i corner{static_cast<int>(exact.x), static_cast<int>(exact.y)};
    return {static_cast<std::size_t>(corner.y) * side + static_cast<std::size_t>(corner.x), exact - Vec2(corner)};
}

void Crowd::clear() { std::ranges::fill(points_, 0.f); }

void Crowd::add(Vec2 location) {
    const auto [index, past] = cellAt(location);
    points_[index] += (1 - past.x) * (1 - past.y);
    points_[index + 1] += past.x * (1 - past.y);
    points_[index + side] += (1 - past.x) * past.y;
    points_[index + side + 1] += past.x * past.y;
}

Crowd::Sample Crowd::sample(Vec2 location) const {
    const auto [index, past] = cellAt(location);
    const float topSlope = points_[index + 1] - points_[index];
    const float bottomSlope = points_[index + side + 1] - points_[index + side];
    const float top = points_[index] + topSlope * past.x;
    const float bottom = points_[index + side] + bottomSlope * past.x;
    return {top + (bottom - top) * past.y, {topSlope + (bottomSlope - topSlope) * past.y, bottom - top}};
}

} // namespace arena
