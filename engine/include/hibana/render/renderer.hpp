#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/core/function_ref.hpp>
#include <hibana/render/custom_command.hpp>
#include <hibana/render/image.hpp>
#include <hibana/render/render_queue.hpp>

#include <memory>

namespace hibana {

class Window;

/// Why the quads after a draw call are not in it.
enum class BatchEnd : std::uint8_t {
    /// There are none.
    Last,
    Target,
    Command,
    Material,
    Multiply,
    /// A mask, or a trim that is turned or rounded.
    Clip,
    /// One that is on no shared page.
    Texture,
    /// A long stretch of plain sprites gets a cheaper shader.
    Crowd,
    BatchingOff,
};

/// One of a frame's draw calls.
struct DrawCall {
    int quads = 0;
    BatchEnd end = BatchEnd::Last;
};

/// Counts of the last frame, with its render targets and post effects, and without its overlay.
struct RenderStats {
    int drawCalls = 0;
    /// Sprites, glyphs, tiles and pieces of shapes left after culling.
    int quads = 0;
    /// The shared pages that small textures and glyphs are packed into.
    int texturePages = 0;
    std::vector<DrawCall> calls{};
};

/// Makes what lives on the GPU, and draws what the `RenderQueue` collected.
class Renderer : Pinned {
public:
    /// For the host.
    explicit Renderer(Window& window);
    ~Renderer();

    /// Throws if the image is empty, or too large for the driver.
    [[nodiscard]] Texture createTexture(const Image& image, const TextureOptions& options = {});
    /// Replaces the pixels under `image`, for the whole of this frame and from then on. Throws unless it fits.
    void updateTexture(const Texture& texture, const Image& image, Vec2i corner = {});
    /// Gives every handle to the whole texture these pixels, at their size. Regions keep their place. Throws while
    /// drawing.
    void replaceTexture(const Texture& texture, const Image& image);
    /// For tools: shows all of one of the `stats().texturePages`. Throws if there is none with that number.
    [[nodiscard]] Texture texturePage(int index) const;
    /// The pixels of a texture, a region or a target. It waits for the GPU. Throws with `Graphics::Off`.
    [[nodiscard]] Image readTexture(const Texture& texture);
    /// For textures made from now on that name no filter.
    void setDefaultFilter(Filter filter);

    /// It starts transparent. Throws if the size is empty, or past the limits of an `Image` or the driver.
    [[nodiscard]] RenderTarget createTarget(Vec2i size, const TextureOptions& options = {});
    /// Draws into a target now, in its pixels. With no `clear` colour it keeps what it held. Calls do not nest.
    void drawInto(const RenderTarget& target, std::optional<Color> clear, FunctionRef<void(RenderQueue&)> draw);

    /// Throws an error that gives `name` and the line. With `Graphics::Off` nothing is compiled.
    [[nodiscard]] Shader createShader(std::string_view source, const std::string& name = "shader");
    /// Gives the shader this source. Its materials keep the values that were set, where those still fit. If it throws,
    /// as it does while drawing, nothing has changed.
    void replaceShader(const Shader& shader, std::string_view source);
    /// From the next frame on, each material in turn redraws the whole picture.
    void setPostEffects(std::vector<Material> effects);
    [[nodiscard]] const std::vector<Material>& postEffects() const;

    /// For tools: `draw` is called last in each frame, and draws over the post effects, in the window's logical pixels
    /// whatever the canvas. There is one at a time.
    void setOverlay(Callback<void(RenderQueue&)> draw);

    /// Has `runner(const Command&, const CommandContext&)` called for each `RenderQueue::submit` of that type.
    template <class Command, class Runner>
    void setRunner(Runner runner) {
        setErasedRunner(typeId<Command>(),
                        [runner = std::move(runner)](const void* command, const CommandContext& context) mutable {
                            runner(*static_cast<const Command*>(command), context);
                        });
    }

    /// Black by default.
    [[nodiscard]] Color background() const { return background_; }
    /// The picture is always opaque, so alpha is ignored.
    void setBackground(Color color) { background_ = color; }
    /// Turned off, every quad takes a draw call of its own, which helps in a GPU debugger. The picture is the same.
    void setBatching(bool batching);

    /// The frame's queue, which is a service too; and the counts of the last frame.
    [[nodiscard]] RenderQueue& queue();
    [[nodiscard]] const RenderStats& stats() const { return stats_; }

    /// The last frame drawn, in the window's device pixels. Throws if there is none, or with `Graphics::Off`.
    [[nodiscard]] Image screenshot();
    /// Waits until the GPU has drawn the last frame, for timing it.
    void finish();

    /// For the host: opens the queue, calls `fill`, draws, and shows the frame.
    void renderFrame(FunctionRef<void(RenderQueue&)> fill);

private:
    struct Parts;

    void requireNoDrawing(const char* call) const;
    void setErasedRunner(TypeId type, Callback<void(const void*, const CommandContext&)> runner);

    Window& window_;
    std::unique_ptr<Parts> parts_;
    Color background_ = colors::black;
    RenderStats stats_;
    /// Those of the frame to come.
    RenderStats counting_;
};

} // namespace hibana
