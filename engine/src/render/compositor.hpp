#pragma once

#include "render/pipeline.hpp"

#include <hibana/platform/canvas.hpp>

#include <array>

namespace hibana {

/// Takes the scenes' picture through the post effects, and onto its place in the window.
///
/// The window's picture is a texture too, and is copied to the window last. So windows and headless apps share one
/// path, and the last frame can always be read back.
class Compositor {
public:
    Compositor(GpuResources& gpu, Pipeline& pipeline) : gpu_(gpu), pipeline_(pipeline) {}

    /// Where the scenes draw this frame.
    [[nodiscard]] Destination begin(Vec2i windowPixels, const CanvasLayout& canvas, Color background);
    /// Finishes the frame that `begin` began.
    void end(RenderStats& stats);
    /// Adds to that, anywhere in the window.
    void drawOver(float pixelRatio, FunctionRef<void(RenderQueue&)> fill, RenderStats& stats);
    void present();

    /// Empty until a frame has been shown.
    [[nodiscard]] const RenderTarget& lastFrame() const { return shown_; }
    [[nodiscard]] std::vector<Material>& effects() { return effects_; }

private:
    void fit(RenderTarget& target, Vec2i size, Filter filter);
    void copy(const Texture& source, const Material& effect, const Destination& destination, float scale,
              RenderStats& stats);

    GpuResources& gpu_;
    Pipeline& pipeline_;
    std::vector<Material> effects_;
    /// Those of the frame being drawn.
    std::vector<Material> running_;
    CanvasLayout canvas_;
    RenderTarget frame_;
    RenderTarget shown_;
    /// Effects take turns to read one and write the other.
    std::array<RenderTarget, 2> stages_;
};

} // namespace hibana
