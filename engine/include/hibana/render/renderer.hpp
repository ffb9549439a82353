#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/render/image.hpp>
#include <hibana/render/render_queue.hpp>

#include <memory>

namespace hibana {

class Window;

/// Counts of the last frame.
struct RenderStats {
    int drawCalls = 0;
    /// Sprites, glyphs and boxes left after culling.
    int quads = 0;
    /// The shared pages that small textures and glyphs are packed into.
    int texturePages = 0;
};

/// Sorts, batches and draws what the `RenderQueue` collected.
class Renderer : Pinned {
public:
    explicit Renderer(Window& window);
    ~Renderer();

    /// Throws if the image is empty, or too large for the driver.
    [[nodiscard]] Texture createTexture(const Image& image);

    /// Black by default.
    [[nodiscard]] Color background() const { return background_; }
    /// The picture is always opaque, so alpha is ignored.
    void setBackground(Color color) { background_ = color; }

    [[nodiscard]] RenderQueue& queue();
    [[nodiscard]] const RenderStats& stats() const { return stats_; }

    /// The last frame drawn, in device pixels. Throws if there is none, or with `Graphics::Off`.
    [[nodiscard]] Image screenshot();
    /// Waits until the GPU has drawn the last frame, for timing it.
    void finish();

    /// For the host: opens the queue, calls `fill`, and draws.
    void renderFrame(const auto& fill) {
        const OpenFrame frame(*this);
        fill();
        draw();
    }

private:
    struct Pipeline;

    /// Leaves the queue empty and closed however the frame ends.
    class OpenFrame : Pinned {
    public:
        explicit OpenFrame(Renderer& renderer);
        ~OpenFrame();

    private:
        RenderQueue& queue_;
    };

    void draw();

    Window& window_;
    std::unique_ptr<Pipeline> pipeline_;
    Color background_ = colors::black;
    RenderStats stats_;
};

} // namespace hibana
