#pragma once

#include <hibana/render/render_queue.hpp>
#include <hibana/scene/node.hpp>

namespace hibana {

/// A node that cuts its descendants to its box, for the picture and for the pointer.
class TrimContainer : public Node {
public:
    /// With no size, it shows nothing.
    explicit TrimContainer(Vec2 size = {}, float cornerRadius = 0) : cornerRadius_(cornerRadius) { setSize(size); }

    /// Rounds the corners of the cut.
    [[nodiscard]] float cornerRadius() const { return cornerRadius_; }
    void setCornerRadius(float radius) { cornerRadius_ = radius; }

    void onDraw(RenderQueue& queue, const RenderState& state) override {
        queue.trim(state.transform, size(), cornerRadius_);
    }
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

private:
    float cornerRadius_;
};

/// A node that shows its descendants only through a texture, stretched over its box.
class MaskContainer : public Node {
public:
    /// The box starts at the texture's size.
    explicit MaskContainer(Texture mask, MaskMode mode = MaskMode::Alpha) : mask_(std::move(mask)), mode_(mode) {
        setSize(mask_.size());
    }

    /// The texture that it shows through.
    [[nodiscard]] const Texture& mask() const { return mask_; }
    /// With an empty one, it only trims.
    void setMask(Texture mask) { mask_ = std::move(mask); }
    [[nodiscard]] MaskMode mode() const { return mode_; }
    void setMode(MaskMode mode) { mode_ = mode; }

    void onDraw(RenderQueue& queue, const RenderState& state) override {
        queue.mask(mask_, state.transform, size(), mode_);
    }
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

private:
    Texture mask_;
    MaskMode mode_;
};

/// A node whose descendants draw into a render target, which its box fills, and not onto the screen. The target is
/// drawn in each frame in which the node is visible, before anything that shows it.
class TargetContainer : public Node {
public:
    /// The box starts at the target's size. Throws if the target is empty.
    explicit TargetContainer(RenderTarget target, std::optional<Color> clear = colors::transparent)
        : target_(std::move(target)), clear_(clear) {
        if (!target_) {
            throw Error("a TargetContainer needs a target; make one with Renderer::createTarget");
        }
        setSize(target_.size());
    }

    /// The one that it draws into.
    [[nodiscard]] const RenderTarget& target() const { return target_; }
    /// With none, each frame draws over the last.
    void setClearColor(std::optional<Color> clear) { clear_ = clear; }

    void onDraw(RenderQueue& queue, const RenderState& state) override {
        queue.redirect(target_, state.transform, size(), clear_);
    }

private:
    RenderTarget target_;
    std::optional<Color> clear_;
};

} // namespace hibana
