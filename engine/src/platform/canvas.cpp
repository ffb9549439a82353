#include <hibana/platform/window.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace hibana {

CanvasLayout CanvasLayout::of(const CanvasConfig& config, Vec2i windowPixels) {
    CanvasLayout layout{.size = config.size, .pixelated = config.pixelated};
    const Vec2 room = Vec2(windowPixels) / layout.size;
    const float fitting = std::min(room.x, room.y);
    if (fitting == 0) {
        return layout;
    }
    layout.scale = config.scaling == CanvasScaling::Integer && fitting >= 1 ? std::floor(fitting) : fitting;
    if (config.scaling == CanvasScaling::Expand) {
        const int longer = room.x > room.y ? 0 : 1;
        const int longest = std::min(Window::largestSide, Window::mostPixels / std::max(config.size[1 - longer], 1));
        layout.size[longer] = std::min(layout.size[longer] * (room[longer] / fitting), static_cast<float>(longest));
    }
    layout.viewport.size = glm::clamp(Vec2i(glm::round(layout.size * layout.scale)), Vec2i(1), windowPixels);
    layout.viewport.location = (windowPixels - layout.viewport.size) / 2;
    return layout;
}

} // namespace hibana
