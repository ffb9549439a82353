#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/render/detail/draw_list.hpp>
#include <hibana/render/image.hpp>

#include <memory>
#include <optional>
#include <span>

namespace hibana {

class Surface;

/// One draw call.
struct DrawBatch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// Empty if it holds only boxes.
    std::optional<detail::GpuTexture> texture{};
    /// Without boxes, a cheaper shader will do.
    bool hasBoxes = false;

    [[nodiscard]] std::uint32_t end() const { return first + count; }
};

struct FrameCommands {
    Vec2i pixelSize{};
    Vec2 logicalSize{};
    Color background{};
    std::span<const detail::Quad> quads{};
    std::span<const detail::Paint> paints{};
    std::span<const DrawBatch> batches{};
};

/// The seam between the renderer and a graphics API. All pixels that go in are premultiplied.
class CommandRunner : Pinned {
public:
    virtual ~CommandRunner() = default;

    [[nodiscard]] virtual int largestTextureSide() const = 0;
    /// An array of one layer, with undefined contents.
    [[nodiscard]] virtual detail::GpuTexture createTexture(Vec2i size) = 0;
    /// Keeps the contents of the layers it had.
    virtual void growTexture(detail::GpuTexture texture, int layers) = 0;
    virtual void upload(detail::GpuTexture texture, int layer, Vec2i corner, const Image& pixels) = 0;
    virtual void destroyTexture(detail::GpuTexture texture) = 0;

    /// Draws the frame, and shows it if there is a window.
    virtual void run(const FrameCommands& frame) = 0;
    /// Waits until all that was asked is drawn.
    virtual void finish() = 0;
    /// The last frame.
    [[nodiscard]] virtual Image readFrame() = 0;
};

[[nodiscard]] std::unique_ptr<CommandRunner> createGlRunner(Surface& surface);
/// Accepts everything and draws nothing, for `Graphics::Off`.
[[nodiscard]] std::unique_ptr<CommandRunner> createNullRunner();

} // namespace hibana
