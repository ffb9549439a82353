#pragma once

#include "render/frame_tables.hpp"
#include "render/uniform.hpp"

#include <hibana/core/pinned.hpp>
#include <hibana/render/image.hpp>

#include <memory>
#include <span>

namespace hibana {

namespace detail {
class Surface;
}
class TextureStore;

/// One draw call, or one custom command.
struct DrawBatch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// Those of its paints together. The texture is absent if it holds only shapes.
    PaintNeeds needs{};

    [[nodiscard]] std::uint32_t end() const { return first + count; }
};

struct PassCommands {
    Pass pass{};
    std::span<const DrawBatch> batches{};
};

struct FrameCommands {
    std::span<const detail::Quad> quads;
    const FrameTables& tables;
    std::span<const PassCommands> passes;
    /// For the textures of materials.
    const TextureStore& textures;
};

struct TextureLayout {
    Vec2i size{};
    bool repeats = false;
    bool mipmaps = false;
};

struct CompiledShader {
    GpuShader shader{};
    std::vector<Uniform> uniforms{};
};

/// The seam between the renderer and a graphics API. All pixels that cross it are premultiplied.
class CommandRunner : Pinned {
public:
    virtual ~CommandRunner() = default;

    [[nodiscard]] virtual int largestTextureSide() const = 0;
    /// An array of one layer, with undefined contents.
    [[nodiscard]] virtual GpuTexture createTexture(const TextureLayout& layout) = 0;
    /// Keeps the contents of the layers it had.
    virtual void growTexture(GpuTexture texture, int layers) = 0;
    virtual void upload(GpuTexture texture, int layer, Vec2i corner, const Image& texels) = 0;
    [[nodiscard]] virtual Image read(GpuTexture texture, int layer, const RectI& area) = 0;
    virtual void destroyTexture(GpuTexture texture) = 0;

    /// Throws what the compiler said, with its places given as `name:line`.
    [[nodiscard]] virtual CompiledShader createShader(const std::string& name, const std::string& source) = 0;
    virtual void destroyShader(GpuShader shader) = 0;

    virtual void run(const FrameCommands& frame) = 0;
    /// Shows a texture of the window's size, if there is a window.
    virtual void present(GpuTexture frame) = 0;
    /// Waits until all that was asked is drawn.
    virtual void finish() = 0;
};

[[nodiscard]] std::unique_ptr<CommandRunner> createGlRunner(detail::Surface& surface);
/// Accepts everything and draws nothing, for `Graphics::Off`.
[[nodiscard]] std::unique_ptr<CommandRunner> createNullRunner();

} // namespace hibana
