#include <hibana/core/error.hpp>
#include <hibana/platform/window.hpp>
#include <hibana/scene/camera.hpp>

namespace hibana {

Vec2 Camera::screenCenter() const { return Vec2(window_.size()) * 0.5f; }

Vec2 Camera::center() const { return center_.value_or(screenCenter()); }

void Camera::setZoom(float zoom) {
    if (!std::isnormal(zoom) || zoom < 0) {
        throw Error("the camera's zoom must be above zero, but it is ", zoom);
    }
    zoom_ = zoom;
}

Vec2 Camera::toWorld(Vec2 screenPoint) const { return center() + (screenPoint - screenCenter()) / zoom_; }

View Camera::view() const {
    if (center() == screenCenter() && zoom_ == 1) {
        return {}; // The queue skips this one.
    }
    return {center(), {{zoom_, 0}, {0, zoom_}, screenCenter()}};
}

} // namespace hibana
