#include "render/triangulate.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>

namespace hibana {

Outline::Outline(std::initializer_list<Vec2> points) : Outline(std::vector(points)) {}

Outline::Outline(std::vector<Vec2> points) : points_(std::move(points)), bounds_(Rect::around(points_)) {
    if (points_.size() > mostPoints) {
        throw Error("a polygon has ", points_.size(), " points, and the limit is ", mostPoints);
    }
    std::ranges::unique_copy(points_, std::back_inserter(corners_));
    if (corners_.size() > 1 && corners_.front() == corners_.back()) {
        corners_.pop_back();
    }
    if (corners_.size() < 3 || !std::ranges::all_of(corners_, isFinite)) {
        corners_.clear();
        return;
    }
    if (signedArea(corners_) < 0) {
        std::ranges::reverse(corners_);
    }
    triangles_ = triangulate(corners_);
}

} // namespace hibana
