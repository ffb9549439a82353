#include <hibana/collision/overlap.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace hibana {
namespace {

Vec2 fromNearestPoint(const Rect& box, Vec2 point) { return point - glm::clamp(point, box.location, box.end()); }

std::optional<RayHit> hitAlong(const Ray& ray, Vec2 way, float distance, Vec2 normal) {
    const RayHit hit{distance, ray.origin + way * distance, normal};
    return way != Vec2{} && distance <= ray.length && isFinite(hit.point) ? std::optional(hit) : std::nullopt;
}

} // namespace

bool overlaps(const Circle& a, const Rect& b) {
    return lengthSquared(fromNearestPoint(b, a.center)) < a.radius * a.radius || Rect{a.center}.overlaps(b);
}

std::optional<Vec2> separation(const Rect& a, const Rect& b) {
    if (!overlaps(a, b)) {
        return std::nullopt;
    }
    const Vec2 back = b.location - a.end();
    const Vec2 onward = b.end() - a.location;
    const Vec2 out{-back.x <= onward.x ? back.x : onward.x, -back.y <= onward.y ? back.y : onward.y};
    return std::abs(out.x) < std::abs(out.y) ? Vec2{out.x, 0} : Vec2{0, out.y};
}

std::optional<Vec2> separation(const Circle& a, const Circle& b) {
    if (!overlaps(a, b)) {
        return std::nullopt;
    }
    const float apart = length(a.center - b.center);
    return (apart > 0 ? (a.center - b.center) / apart : Vec2{0, -1}) * (a.radius + b.radius - apart);
}

std::optional<Vec2> separation(const Circle& a, const Rect& b) {
    const Vec2 outside = fromNearestPoint(b, a.center);
    return outside == Vec2{} ? separation(a.bounds(), b) : separation(Circle{outside, a.radius}, Circle{});
}

std::optional<Vec2> separation(const Rect& a, const Circle& b) {
    const std::optional<Vec2> other = separation(b, a);
    return other ? std::optional(-*other) : std::nullopt;
}

std::optional<RayHit> raycast(const Ray& ray, const Rect& box) {
    const Vec2 way = normalized(ray.direction);
    float enters = 0;
    float leaves = std::numeric_limits<float>::infinity();
    Vec2 normal{};
    for (int axis = 0; axis < 2; ++axis) {
        const float low = box.location[axis] - ray.origin[axis];
        const float high = box.end()[axis] - ray.origin[axis];
        if (way[axis] == 0) {
            leaves = low <= 0 && high > 0 ? leaves : -1;
            continue;
        }
        const bool forwards = way[axis] > 0;
        if (const float first = (forwards ? low : high) / way[axis]; first >= enters) {
            enters = first;
            normal = {};
            normal[axis] = forwards ? -1 : 1;
        }
        leaves = std::min(leaves, (forwards ? high : low) / way[axis]);
    }
    return enters <= leaves && leaves > 0 && isFinite(box.end()) ? hitAlong(ray, way, enters, normal) : std::nullopt;
}

std::optional<RayHit> raycast(const Ray& ray, const Circle& circle) {
    const Vec2 way = normalized(ray.direction);
    if (overlaps(Circle{ray.origin}, circle)) {
        return hitAlong(ray, way, 0, {});
    }
    const Vec2 toCenter = circle.center - ray.origin;
    const float aside = cross(way, toCenter);
    if (dot(way, toCenter) <= 0 || std::abs(aside) >= circle.radius) {
        return std::nullopt;
    }
    const float halfChord = std::sqrt(circle.radius * circle.radius - aside * aside);
    return hitAlong(ray, way, std::max(dot(way, toCenter) - halfChord, 0.f),
                    normalized(-way * halfChord - perpendicular(way) * aside));
}

} // namespace hibana
