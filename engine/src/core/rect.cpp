#include <hibana/core/rect.hpp>

#include <glm/common.hpp>

namespace hibana {

Rect Rect::around(std::span<const Vec2> points) {
    if (points.empty()) {
        return {};
    }
    Vec2 low = points[0];
    Vec2 high = points[0];
    for (const Vec2 point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return {low, high - low};
}

Rect Rect::united(const Rect& other) const {
    const Vec2 low = glm::min(location, other.location);
    return {low, glm::max(end(), other.end()) - low};
}

Rect Rect::intersected(const Rect& other) const {
    const Vec2 low = glm::max(location, other.location);
    return {low, glm::max(glm::min(end(), other.end()) - low, 0.f)};
}

} // namespace hibana
