#pragma once

#include <hibana/render/view.hpp>

#include <optional>

namespace hibana {

class Window;

/// What a scene shows of its world layers. Until it is moved, world and screen coordinates agree.
class Camera {
public:
    explicit Camera(const Window& window) : window_(window) {}

    /// The world point in the middle of the window.
    [[nodiscard]] Vec2 center() const;
    void setCenter(Vec2 center) { center_ = center; }

    [[nodiscard]] float zoom() const { return zoom_; }
    /// Screen pixels to one world unit. Throws unless it is finite and above zero.
    void setZoom(float zoom);

    [[nodiscard]] Vec2 toScreen(Vec2 worldPoint) const { return view().toScreen(worldPoint); }
    [[nodiscard]] Vec2 toWorld(Vec2 screenPoint) const;

    [[nodiscard]] View view() const;

private:
    [[nodiscard]] Vec2 screenCenter() const;

    const Window& window_;
    std::optional<Vec2> center_;
    float zoom_ = 1;
};

} // namespace hibana
