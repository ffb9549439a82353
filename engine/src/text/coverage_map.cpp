#include "text/coverage_map.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace hibana {

bool CoverageMap::spread(std::span<const OutlineEdge> outline, float distance) {
    if (distance <= 0) {
        return true;
    }
    const auto surroundings = [&](const OutlineEdge& edge) {
        return std::pair(glm::max(Vec2i(glm::min(edge.from, edge.to) - distance - 1.f), 0),
                         glm::min(Vec2i(glm::max(edge.from, edge.to) + distance + 2.f), size_));
    };
    constexpr double mostWork = 1e8;
    double work = 0;
    for (const OutlineEdge& edge : outline) {
        const auto [low, high] = surroundings(edge);
        work += static_cast<double>(high.x - low.x) * (high.y - low.y);
    }
    if (work > mostWork) {
        return false;
    }

    // A pixel whose centre is inside gains the whole distance. For the others, the nearest edge decides.
    const auto gain = static_cast<int>(std::min(distance, 1.f) * 255);
    for (std::uint8_t& value : values_) {
        value = value >= 128 ? static_cast<std::uint8_t>(std::min(value + gain, 255)) : value;
    }
    for (const OutlineEdge& edge : outline) {
        const auto [low, high] = surroundings(edge);
        const Vec2 along = edge.to - edge.from;
        const Vec2 toFraction = along / std::max(lengthSquared(along), 1e-9f);
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                std::uint8_t& value = values_[indexOf(x, y)];
                if (value < 255) {
                    const Vec2 offset = Vec2{x, y} + 0.5f - edge.from;
                    const float away = length(offset - along * std::clamp(dot(offset, toFraction), 0.f, 1.f));
                    value =
                        std::max(value, static_cast<std::uint8_t>(std::clamp(distance + 0.5f - away, 0.f, 1.f) * 255));
                }
            }
        }
    }
    return true;
}

void CoverageMap::hollowOut(const CoverageMap& inner) {
    for (int y = 1; y + 1 < size_.y; ++y) {
        for (int x = 1; x + 1 < size_.x; ++x) {
            const auto at = [&](int dx, int dy) { return inner.values_[indexOf(x + dx, y + dy)]; };
            std::uint8_t& value = values_[indexOf(x, y)];
            const int core = std::min({at(0, 0), at(-1, 0), at(1, 0), at(0, -1), at(0, 1)});
            value = static_cast<std::uint8_t>(value * (255 - core) / 255);
        }
    }
}

} // namespace hibana
