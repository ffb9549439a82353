#pragma once

#include <hibana/core/affine.hpp>

#include <array>

namespace hibana {

/// The part of the screen that trims and masks leave, in logical pixels, for hit testing. Each counts as its box.
struct ClipArea {
    /// How deep turned or rounded trims may nest, turned masks included. Upright ones have no limit.
    static constexpr std::size_t mostTurned = 8;
    static constexpr std::size_t mostMasks = 4;

    /// What all the upright trims leave.
    Rect upright{};
    /// Each maps the unit square to a box.
    std::array<Affine, mostTurned> turned{};
    std::size_t turnedCount = 0;

    /// For a point of the screen.
    [[nodiscard]] bool contains(Vec2 point) const {
        bool inside = upright.contains(point);
        for (const Affine& box : std::span(turned).first(turnedCount)) {
            inside = inside && box.boxContains({1, 1}, point);
        }
        return inside;
    }
};

} // namespace hibana
