#pragma once

#include <hibana/core/rect.hpp>

#include <optional>

namespace hibana {

/// A 2D affine transform, given by where it sends the two unit axes and the origin.
struct Affine {
    Vec2 axisX{1, 0};
    Vec2 axisY{0, 1};
    Vec2 origin{};

    /// Transforms an offset, which ignores `origin`.
    [[nodiscard]] Vec2 applyToOffset(Vec2 offset) const { return axisX * offset.x + axisY * offset.y; }
    /// Transforms a point.
    [[nodiscard]] Vec2 apply(Vec2 point) const { return applyToOffset(point) + origin; }
    /// The same transform with its origin moved to the local point `offset`.
    [[nodiscard]] Affine translated(Vec2 offset) const { return {axisX, axisY, apply(offset)}; }
    /// The same transform with its axes stretched.
    [[nodiscard]] Affine scaled(Vec2 factors) const { return {axisX * factors.x, axisY * factors.y, origin}; }

    /// Empty if the transform flattens the plane, as a scale of zero does, or is not finite.
    [[nodiscard]] std::optional<Affine> inverse() const;
    /// The local point that it sends to `point`. Empty if it flattens the plane, or if either is not finite.
    [[nodiscard]] std::optional<Vec2> unapply(Vec2 point) const {
        const Vec2 offset = point - origin;
        const Vec2 local = Vec2{cross(offset, axisY), cross(axisX, offset)} / cross(axisX, axisY);
        return isFinite(local) ? std::optional(local) : std::nullopt;
    }
    /// The upright rectangle around the local box from (0, 0) to `size`.
    [[nodiscard]] Rect bounds(Vec2 size) const;
    /// Whether that box holds the point. A flattened box holds none.
    [[nodiscard]] bool boxContains(Vec2 size, Vec2 point) const;

    /// Applies `inner` first and `outer` second.
    friend Affine operator*(const Affine& outer, const Affine& inner) {
        return {outer.applyToOffset(inner.axisX), outer.applyToOffset(inner.axisY), outer.apply(inner.origin)};
    }
    bool operator==(const Affine&) const = default;
};

} // namespace hibana
