#include <hibana/core/error.hpp>
#include <hibana/platform/window.hpp>
#include <hibana/scene/camera.hpp>
#include <hibana/scene/node.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace hibana {
namespace {

void requireFinite(Vec2 value, const char* what) {
    if (!isFinite(value)) {
        throw Error("the camera's ", what, " must be finite; look for a division by zero");
    }
}

/// Wanders between -1 and 1 each way, about twenty times a second.
Vec2 wobble(double seconds) {
    const auto wave = [seconds](double speed, double phase) {
        return 0.6 * std::sin(seconds * speed + phase) +
               0.4 * std::sin(seconds * speed * std::numbers::phi + 2 * phase);
    };
    return {wave(97, 1), wave(113, 4)};
}

} // namespace

void Camera::setCenter(Vec2 center) {
    requireFinite(center, "centre");
    center_ = center;
}

void Camera::setZoom(float zoom) {
    if (!std::isnormal(zoom) || zoom < 0) {
        throw Error("the camera's zoom must be above zero, but it is ", zoom);
    }
    zoom_ = zoom;
}

void Camera::setAngle(Angle angle) {
    requireFinite(Vec2(angle.radians()), "angle");
    angle_ = angle;
}

void Camera::setBounds(const std::optional<Rect>& bounds) {
    requireFinite(bounds.value_or(Rect{}).end(), "bounds");
    bounds_ = bounds;
}

void Camera::setParallax(Layer layer, Vec2 factor) {
    requireFinite(factor, "parallax");
    if (layer.screenSpace) {
        throw Error("a screen layer ignores the camera; give parallax to a Layer::world(order)");
    }
    const auto former = std::ranges::equal_range(parallax_, layer.order, {}, &Parallax::order);
    parallax_.insert(parallax_.erase(former.begin(), former.end()), {layer.order, factor});
}

void Camera::follow(Target target, const FollowOptions& options) {
    requireFinite(options.deadZone + options.offset + static_cast<float>(options.lag.count()), "follow options");
    target_ = std::move(target);
    following_ = options;
}

void Camera::follow(NodeRef<Node> node, const FollowOptions& options) {
    follow(
        [node]() -> std::optional<Vec2> {
            return node ? std::optional(node->worldTransform().apply(node->pivot() * node->size())) : std::nullopt;
        },
        options);
}

void Camera::shake(float strength, Seconds duration) {
    requireFinite({strength, duration.count()}, "shake");
    if (strength >= shakeStrength()) {
        shakeStart_ = strength;
        shakeLength_ = shakeLeft_ = static_cast<float>(duration.count());
    }
}

float Camera::shakeStrength() const { return shakeLeft_ > 0 ? shakeStart_ * shakeLeft_ / shakeLength_ : 0; }

void Camera::advance(float seconds) {
    shakeLeft_ = std::max(shakeLeft_ - seconds, 0.f);
    shakePhase_ += static_cast<double>(seconds);
    if (target_) {
        chase(seconds);
    }
}

void Camera::chase(float seconds) {
    const std::optional<Vec2> target = target_();
    if (!target) {
        target_ = {};
    } else if (const Vec2 wanted = *target + following_.offset; isFinite(wanted)) {
        const Vec2 from = center_ ? center() : wanted;
        const Vec2 slack = glm::abs(following_.deadZone) * 0.5f;
        const Vec2 goal = glm::clamp(from, wanted - slack, wanted + slack);
        const auto lag = static_cast<float>(following_.lag.count());
        center_ = goal + (from - goal) * (lag > 0 ? std::exp2(-seconds / lag) : 0);
    }
}

Affine Camera::lens() const { return Transform{window_.canvas().size * 0.5f, -angle_, Vec2(zoom_)}.affine(); }

Vec2 Camera::center() const {
    const Vec2 screen = window_.canvas().size;
    const Vec2 wanted = center_.value_or(screen * 0.5f);
    if (!bounds_) {
        return wanted;
    }
    const Vec2 shown = Transform{.angle = angle_}.affine().bounds(screen / zoom_).size;
    const Vec2 slack = glm::max(bounds_->size - shown, 0.f) * 0.5f;
    return glm::clamp(wanted, bounds_->center() - slack, bounds_->center() + slack);
}

View Camera::viewWith(Vec2 parallax) const {
    const Affine straight = lens();
    // Parallax is measured from where the camera starts, so all layers agree with the screen until it moves.
    const Vec2 home = straight.origin;
    View view{center() * parallax + home * (1.f - parallax), straight};
    view.lens.origin += wobble(shakePhase_) * shakeStrength() * parallax;
    if (snapsToPixels_) {
        const auto ratio = static_cast<double>(window_.canvas().pixelRatio());
        const glm::dvec2 worldOrigin = glm::dvec2(view.lens.origin) -
                                       glm::dvec2(view.lens.axisX) * double{view.center.x} -
                                       glm::dvec2(view.lens.axisY) * double{view.center.y};
        view.lens.origin += Vec2(glm::floor(worldOrigin * ratio + 0.5) / ratio - worldOrigin);
    }
    const bool changesNothing = view.lens == Affine{.origin = view.center};
    return changesNothing ? View{} : view; // The queue skips the default one.
}

View Camera::view(Layer layer) const {
    const auto own = std::ranges::equal_range(parallax_, layer.order, {}, &Parallax::order);
    return layer.screenSpace ? View{} : viewWith(own.empty() ? Vec2(1) : own.front().factor);
}

SceneView Camera::sceneView(double time) {
    layerViews_.clear();
    for (const auto& [order, factor] : parallax_) {
        layerViews_.push_back({order, viewWith(factor)});
    }
    return {viewWith(Vec2(1)), layerViews_, time};
}

Vec2 Camera::toWorld(Vec2 screenPoint, Layer layer) const {
    const View seen = view(layer);
    return seen.center + seen.lens.inverse().value_or(Affine{}).applyToOffset(screenPoint - seen.lens.origin);
}

Rect Camera::visibleArea(Layer layer) const {
    const Vec2 screen = window_.canvas().size;
    return Rect::around(std::array{toWorld({}, layer), toWorld({screen.x, 0}, layer), toWorld({0, screen.y}, layer),
                                   toWorld(screen, layer)});
}

} // namespace hibana
