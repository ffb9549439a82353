#include "render/triangulate.hpp"

#include <hibana/core/rect.hpp>

#include <algorithm>
#include <array>
#include <queue>

namespace hibana {
namespace {

/// Positive if the way from `a` over `b` to `c` turns clockwise.
double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

/// Cuts off ears, the shortest cut first. That keeps them small, so that few corners need checking against each.
class EarClipper {
public:
    explicit EarClipper(std::span<const Vec2> polygon) : corners_(polygon.size()) {
        const auto count = static_cast<std::uint32_t>(polygon.size());
        for (std::uint32_t i = 0; i < count; ++i) {
            corners_[i] = {polygon[i], (i + count - 1) % count, (i + 1) % count};
        }
        for (std::uint32_t i = 0; i < count; ++i) {
            offer(i, Claim::Convex);
            if (turnAt(i) <= 0) {
                dents_.push_back(i);
            }
        }
        plant(dents_, 0);
    }

    std::vector<Outline::Triangle> clipAll() {
        std::vector<Outline::Triangle> triangles;
        for (std::size_t left = corners_.size(); left > 2;) {
            const Offer best = offers_.top();
            offers_.pop();
            const Corner& tip = corners_[best.corner];
            if (best.version != tip.version) {
                continue;
            }
            if (best.claim == Claim::Convex && holdsDent(earAt(best.corner), dents_, 0)) {
                offer(best.corner, Claim::Blocked);
                continue;
            }
            triangles.push_back({tip.before, best.corner, tip.after});
            cutOff(best.corner);
            --left;
        }
        return triangles;
    }

private:
    /// A simple polygon always has a true ear. The others are cut only from one that crosses itself, to make an end.
    enum class Claim : std::uint8_t { Convex, Blocked, Concave };

    struct Corner {
        Vec2 point{};
        std::uint32_t before = 0;
        std::uint32_t after = 0;
        std::uint32_t version = 0;
        bool gone = false;
    };

    struct Offer {
        Claim claim;
        float cutLength;
        std::uint32_t corner;
        std::uint32_t version;

        bool operator<(const Offer& other) const {
            return std::pair(claim, cutLength) > std::pair(other.claim, other.cutLength);
        }
    };

    struct Ear {
        std::array<Vec2, 3> points;
        Vec2 low;
        Vec2 high;
    };

    [[nodiscard]] Ear earAt(std::uint32_t tip) const {
        const Corner& corner = corners_[tip];
        const std::array points{corners_[corner.before].point, corner.point, corners_[corner.after].point};
        const auto [left, right] = std::minmax({points[0].x, points[1].x, points[2].x});
        const auto [top, bottom] = std::minmax({points[0].y, points[1].y, points[2].y});
        return {points, {left, top}, {right, bottom}};
    }

    [[nodiscard]] double turnAt(std::uint32_t tip) const {
        const Corner& corner = corners_[tip];
        return turn(corners_[corner.before].point, corner.point, corners_[corner.after].point);
    }

    void offer(std::uint32_t tip, Claim claim) {
        Corner& corner = corners_[tip];
        offers_.push({turnAt(tip) < 0 ? Claim::Concave : claim,
                      lengthSquared(corners_[corner.after].point - corners_[corner.before].point), tip,
                      ++corner.version});
    }

    void cutOff(std::uint32_t tip) {
        Corner& corner = corners_[tip];
        corner.gone = true;
        ++corner.version;
        corners_[corner.before].after = corner.after;
        corners_[corner.after].before = corner.before;
        offer(corner.before, Claim::Convex);
        offer(corner.after, Claim::Convex);
    }

    /// Arranges corners as a k-d tree: the middle one splits the rest along `axis`.
    void plant(std::span<std::uint32_t> tree, int axis) {
        if (tree.size() > 1) {
            const std::size_t middle = tree.size() / 2;
            std::ranges::nth_element(tree, tree.subspan(middle).begin(), {},
                                     [&](std::uint32_t corner) { return corners_[corner].point[axis]; });
            plant(tree.first(middle), 1 - axis);
            plant(tree.subspan(middle + 1), 1 - axis);
        }
    }

    [[nodiscard]] bool holdsDent(const Ear& ear, std::span<const std::uint32_t> tree, int axis) const {
        if (tree.empty()) {
            return false;
        }
        const std::size_t middle = tree.size() / 2;
        const Corner& dent = corners_[tree[middle]];
        const auto& [a, b, c] = ear.points;
        const Vec2 p = dent.point;
        if (!dent.gone && Rect{ear.low, ear.high - ear.low}.grown(1).contains(p) && p != a && p != b && p != c &&
            turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 && turn(a, b, c) > 0 &&
            turnAt(tree[middle]) <= 0) {
            return true;
        }
        return (ear.low[axis] <= p[axis] && holdsDent(ear, tree.first(middle), 1 - axis)) ||
               (ear.high[axis] >= p[axis] && holdsDent(ear, tree.subspan(middle + 1), 1 - axis));
    }

    std::vector<Corner> corners_;
    /// The corners that were not convex at the start. Only those can lie inside an ear.
    std::vector<std::uint32_t> dents_;
    std::priority_queue<Offer> offers_;
};

} // namespace

double signedArea(std::span<const Vec2> polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        twice += turn(polygon[0], polygon[i - 1], polygon[i]);
    }
    return twice / 2;
}

std::vector<Outline::Triangle> triangulate(std::span<const Vec2> polygon) { return EarClipper(polygon).clipAll(); }

} // namespace hibana
