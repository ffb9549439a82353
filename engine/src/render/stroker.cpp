#include "render/stroker.hpp"

#include "render/facets.hpp"

#include <algorithm>

namespace hibana {
namespace {

/// Pixels of room for the soft edge.
constexpr float fringe = 0.75f;

/// Replaces `path` with the points in pixels, less those that lie on the one before. Leaves it empty if any is not
/// finite.
void tracePath(std::span<const Vec2> points, bool closed, const Affine& toPixels, std::vector<Vec2>& path) {
    const auto coincide = [](Vec2 a, Vec2 b) { return lengthSquared(a - b) < 1e-4f; };
    path.clear();
    for (const Vec2 point : points) {
        const Vec2 pixel = toPixels.apply(point);
        if (!isFinite(pixel)) {
            path.clear();
            return;
        }
        if (path.empty() || !coincide(pixel, path.back())) {
            path.push_back(pixel);
        }
    }
    while (closed && path.size() > 1 && coincide(path.front(), path.back())) {
        path.pop_back();
    }
}

struct Segment {
    Vec2 from{};
    Vec2 to{};
    Vec2 direction{1, 0};
    float length = 0;
};

/// How the segments that meet at a point end there.
struct Joint {
    /// From the point to the right-hand corner that both facets share. Empty if each ends by itself.
    std::optional<Vec2> seam{};
    /// How far each one's box reaches past the point.
    float overshoot = 0;
};

class Stroker {
public:
    Stroker(QuadWriter& writer, const Stroke& stroke, float halfWidth)
        : writer_(writer), color_(stroke.color.bytes()), half_(halfWidth), rounded_(stroke.rounded) {}

    void stroke(std::span<const Vec2> path, bool closed) {
        const std::size_t count = closed ? path.size() : std::max<std::size_t>(path.size() - 1, 1);
        const auto segmentAt = [path](std::size_t i) {
            Segment segment{path[i], path[i + 1 < path.size() ? i + 1 : 0]};
            segment.length = length(segment.to - segment.from);
            segment.direction = segment.length > 0 ? (segment.to - segment.from) / segment.length : segment.direction;
            return segment;
        };
        Segment segment = segmentAt(0);
        const Joint outermost = closed ? join(segmentAt(count - 1), segment) : Joint{.overshoot = rounded_ ? half_ : 0};
        Joint start = outermost;
        for (std::size_t next = 1; next < count; ++next) {
            const Segment following = segmentAt(next);
            const Joint end = join(segment, following);
            draw(segment, start, end);
            segment = following;
            start = end;
        }
        draw(segment, start, outermost);
    }

private:
    [[nodiscard]] float reach() const { return half_ + fringe; }

    [[nodiscard]] Joint join(const Segment& in, const Segment& out) const {
        if (isPastMitreLimit(in.direction, out.direction)) {
            return {.overshoot = half_};
        }
        const Vec2 corner = mitre(in.direction, out.direction);
        const float slant = std::abs(dot(corner, in.direction));
        if (2 * slant * reach() > std::min(in.length, out.length)) {
            return {.overshoot = rounded_ ? half_ : half_ * std::min(slant, 1.f)};
        }
        return {corner * reach(), rounded_ ? half_ : slant * reach() + 1};
    }

    void draw(const Segment& segment, const Joint& start, const Joint& end) {
        const auto corners = [&](Vec2 point, const Joint& joint, Vec2 outward) {
            const Vec2 middle = joint.seam ? point : point + outward * (joint.overshoot + fringe);
            const Vec2 side = joint.seam.value_or(perpendicular(segment.direction) * reach());
            return std::pair(middle - side, middle + side);
        };
        const auto [firstLeft, firstRight] = corners(segment.from, start, -segment.direction);
        const auto [lastLeft, lastRight] = corners(segment.to, end, segment.direction);
        const float span = start.overshoot + segment.length + end.overshoot;
        writer_.add({firstLeft, lastLeft, firstRight, lastRight}, color_,
                    facetPaint(segment.from + segment.direction * (span / 2 - start.overshoot), segment.direction,
                               {span, 2 * half_}, rounded_ ? half_ : 0));
    }

    QuadWriter& writer_;
    Rgba color_;
    float half_;
    bool rounded_;
};

} // namespace

void drawStroke(RenderQueue& queue, std::span<const Vec2> points, bool closed, const Stroke& stroke,
                const Affine& transform) {
    const Affine toPixels = queue.toPixels(transform);
    const float scale =
        std::abs(cross(toPixels.axisX, toPixels.axisY)) / std::max(length(toPixels.axisX), length(toPixels.axisY));
    const float half = stroke.width * scale / 2;
    if (!std::isnormal(half) || half < 0) {
        return;
    }
    QuadWriter writer(queue);
    std::vector<Vec2>& path = writer.points();
    tracePath(points, closed, toPixels, path);
    if (!path.empty()) {
        Stroker(writer, stroke, half).stroke(path, closed && path.size() > 2);
    }
}

} // namespace hibana
