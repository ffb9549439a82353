#pragma once

#include <hibana/core/angle.hpp>
#include <hibana/core/callback.hpp>
#include <hibana/core/time.hpp>
#include <hibana/render/draw_key.hpp>
#include <hibana/render/view.hpp>
#include <hibana/scene/node_ref.hpp>

#include <optional>
#include <vector>

namespace hibana {

class Window;

namespace detail {
class Stage;
}

/// How a camera keeps up with its target.
struct FollowOptions {
    /// The time in which the camera closes half of the gap, at any frame rate. Zero keeps up exactly.
    Seconds lag{0.1};
    /// A box of this size around the centre, in world units, inside which the target moves freely.
    Vec2 deadZone{};
    /// From the target to the point that is followed.
    Vec2 offset{};
};

/// What a scene shows of its world layers. Until it is moved, world and screen coordinates agree.
class Camera : Pinned {
public:
    /// Gives the point to follow, or nothing once the target is gone.
    using Target = Callback<std::optional<Vec2>()>;

    /// For the host.
    Camera(const Window& window, bool snapsToPixels) : window_(window), snapsToPixels_(snapsToPixels) {}

    /// The world point in the middle of the screen, after bounds and before shake.
    [[nodiscard]] Vec2 center() const;
    /// Throws unless it is finite, as do the other setters.
    void setCenter(Vec2 center);

    /// 1 by default.
    [[nodiscard]] float zoom() const { return zoom_; }
    /// Screen pixels to one world unit. Throws unless it is above zero.
    void setZoom(float zoom);

    /// 0 by default.
    [[nodiscard]] Angle angle() const { return angle_; }
    /// Turns the camera clockwise, and so the picture the other way.
    void setAngle(Angle angle);

    /// Empty if it may go anywhere.
    [[nodiscard]] const std::optional<Rect>& bounds() const { return bounds_; }
    /// Keeps all that is shown inside a part of the world. One smaller than the screen is centred.
    void setBounds(const std::optional<Rect>& bounds);

    /// Moves towards the target after each late update, until that is gone. It starts on the target unless the centre
    /// has been set or followed before.
    void follow(Target target, const FollowOptions& options = {});
    /// Follows the node's pivot.
    void follow(NodeRef<Node> node, const FollowOptions& options = {});
    void stopFollowing() { target_ = {}; }

    /// Shakes the picture by up to `strength` screen pixels, dying away. A weaker shake does not cut a stronger short.
    void shake(float strength, Seconds duration = Seconds(0.4));
    void shake(float strength, double seconds) { shake(strength, Seconds(seconds)); }

    /// How far the world layers of this order move with the camera: 1 is the default, 0 is not at all.
    void setParallax(Layer layer, Vec2 factor);
    void setParallax(Layer layer, float factor) { setParallax(layer, Vec2(factor)); }

    /// Whether the picture moves by whole pixels.
    [[nodiscard]] bool snapsToPixels() const { return snapsToPixels_; }
    /// Moves the picture by whole pixels only, so that nothing in it shimmers. On in a pixel art app.
    void setSnapsToPixels(bool snaps) { snapsToPixels_ = snaps; }

    /// These agree with the picture: shake, parallax and snapping count.
    [[nodiscard]] Vec2 toScreen(Vec2 worldPoint, Layer layer = {}) const { return view(layer).toScreen(worldPoint); }
    [[nodiscard]] Vec2 toWorld(Vec2 screenPoint, Layer layer = {}) const;
    /// The upright rectangle around all that is shown of a layer.
    [[nodiscard]] Rect visibleArea(Layer layer = {}) const;
    [[nodiscard]] View view(Layer layer = {}) const;

private:
    friend class detail::Stage;

    struct Parallax {
        std::int16_t order = 0;
        Vec2 factor{};
    };

    void advance(float seconds);
    void chase(float seconds);
    /// The result's `parallax` is good until the next call.
    [[nodiscard]] SceneView sceneView(double time);
    [[nodiscard]] View viewWith(Vec2 parallax) const;
    [[nodiscard]] Affine lens() const;
    [[nodiscard]] float shakeStrength() const;

    const Window& window_;
    std::optional<Vec2> center_;
    std::optional<Rect> bounds_;
    float zoom_ = 1;
    Angle angle_;
    Target target_;
    FollowOptions following_;
    float shakeStart_ = 0;
    float shakeLength_ = 0;
    float shakeLeft_ = 0;
    double shakePhase_ = 0;
    std::vector<Parallax> parallax_;
    std::vector<LayerView> layerViews_;
    bool snapsToPixels_;
};

} // namespace hibana
