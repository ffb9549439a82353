#pragma once

#include <hibana/platform/event.hpp>

#include <glm/common.hpp>

namespace hibana {

/// A window as the system reports it. macOS and Wayland count its size and the pointer in points, which are logical
/// pixels already; Windows and X11 count them in device pixels.
struct NativeMetrics {
    Vec2i size{};
    Vec2i pixelSize{};
    float contentScale = 1;

    /// Logical pixels to one of the system's units.
    [[nodiscard]] float logicalPerUnit() const {
        const float pixelsPerUnit = size.x > 0 && pixelSize.x > 0 ? Vec2(pixelSize).x / Vec2(size).x : 1;
        return pixelsPerUnit / contentScale;
    }

    [[nodiscard]] ResizeEvent resizeEvent() const {
        return {glm::round(Vec2(pixelSize) / contentScale), contentScale, pixelSize};
    }
    [[nodiscard]] MouseMoveEvent moveEvent(Vec2 pointer) const { return {pointer * logicalPerUnit()}; }
    [[nodiscard]] Vec2i toUnits(Vec2i logicalSize) const {
        return glm::max(glm::round(Vec2(logicalSize) / logicalPerUnit()), 1.f);
    }
};

} // namespace hibana
