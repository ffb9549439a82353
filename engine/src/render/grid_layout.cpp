#include "render/lattice.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace hibana {

glm::dvec2 Lattice::step() const {
    const glm::dvec2 side = double{layout_.hexSide} / glm::dvec2(layout_.cellSize);
    switch (layout_.shape) {
    case GridShape::Orthogonal:
        return {1, 1};
    case GridShape::StaggeredRows:
        return {0.5, 0.5 + side.y / 2};
    case GridShape::StaggeredColumns:
        return {0.5 + side.x / 2, 0.5};
    default:
        return {0.5, 0.5};
    }
}

WideCell Lattice::pointBefore(glm::dvec2 place) const {
    const glm::dvec2 point = glm::floor(place / (step() * glm::dvec2(layout_.cellSize)));
    const auto bounded = [](double value) { return std::fmin(std::fmax(value, -0x1p33), 0x1p33); };
    return {bounded(point.x), bounded(point.y)};
}

WideCell Lattice::pointOf(WideCell cell) const {
    switch (layout_.shape) {
    case GridShape::Isometric:
        return {cell.x - cell.y, cell.x + cell.y};
    case GridShape::StaggeredRows:
        return {2 * cell.x + shift(cell.y), cell.y};
    case GridShape::StaggeredColumns:
        return {cell.x, 2 * cell.y + shift(cell.x)};
    default:
        return cell;
    }
}

Vec2i Lattice::cellOf(WideCell point) const {
    WideCell cell = point;
    if (layout_.shape == GridShape::Isometric) {
        cell = {(point.y + point.x) / 2, (point.y - point.x) / 2};
    } else if (layout_.shape == GridShape::StaggeredRows) {
        cell.x = (point.x - shift(point.y)) / 2;
    } else if (layout_.shape == GridShape::StaggeredColumns) {
        cell.y = (point.y - shift(point.x)) / 2;
    }
    return glm::clamp(cell, WideCell(std::numeric_limits<int>::min()), WideCell(std::numeric_limits<int>::max()));
}

Vec2 GridLayout::cornerOf(Vec2i cell) const {
    const Lattice lattice(*this);
    return glm::dvec2(lattice.pointOf(cell)) * lattice.step() * glm::dvec2(cellSize);
}

Vec2i GridLayout::cellAt(Vec2 point) const {
    const Lattice lattice(*this);
    const WideCell before = lattice.pointBefore(point);
    if (!lattice.isCheckered()) {
        return lattice.cellOf(before);
    }
    // The boxes of two cells hold the point. It is in the one that would have to grow the less to reach it.
    const glm::dvec2 step = lattice.step();
    const auto reachFrom = [&](WideCell corner) {
        const glm::dvec2 offset = glm::abs(glm::dvec2(point) / glm::dvec2(cellSize) - glm::dvec2(corner) * step - 0.5);
        const glm::dvec2 slant = 2.0 - 2.0 * step;
        return std::max({offset.x, offset.y, offset.x * slant.y + offset.y * slant.x});
    };
    const bool upright = lattice.hasCell(before);
    const WideCell lower = before - WideCell{upright ? 0 : 1, 0};
    const WideCell upper = before - WideCell{upright ? 1 : 0, 1};
    return lattice.cellOf(reachFrom(lower) <= reachFrom(upper) ? lower : upper);
}

} // namespace hibana
