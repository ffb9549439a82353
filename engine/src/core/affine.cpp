#include <hibana/core/affine.hpp>

#include <glm/common.hpp>

namespace hibana {

std::optional<Affine> Affine::inverse() const {
    const float determinant = axisX.x * axisY.y - axisX.y * axisY.x;
    if (!std::isnormal(determinant) || !std::isfinite(origin.x + origin.y)) {
        return std::nullopt;
    }
    const Affine linear{Vec2{axisY.y, -axisX.y} / determinant, Vec2{-axisY.x, axisX.x} / determinant};
    return linear.translated(-origin);
}

Rect Affine::bounds(Vec2 size) const {
    const Vec2 across = axisX * size.x;
    const Vec2 down = axisY * size.y;
    return {origin + glm::min(across, 0.f) + glm::min(down, 0.f), glm::abs(across) + glm::abs(down)};
}

bool Affine::boxContains(Vec2 size, Vec2 point) const {
    const std::optional<Vec2> local = unapply(point);
    return local && Affine{}.bounds(size).contains(*local);
}

} // namespace hibana
