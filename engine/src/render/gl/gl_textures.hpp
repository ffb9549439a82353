#pragma once

#include "render/command_runner.hpp"
#include "render/gl/gl_context.hpp"

namespace hibana {

/// The texture arrays of one context, which must be current. Calls may change the active unit's texture and the read
/// framebuffer, and nothing else unless they say so.
class GlTextures {
public:
    explicit GlTextures(const Gl& gl);

    [[nodiscard]] GpuTexture create(const TextureLayout& layout);
    void grow(GpuTexture texture, int layers);
    void upload(GpuTexture texture, int layer, Vec2i corner, const Image& texels);
    [[nodiscard]] Image read(GpuTexture texture, int layer, const RectI& area);
    void destroy(GpuTexture texture);

    /// Makes `unit` the active one. Returns the array's size, or 1x1 for an absent one.
    Vec2i bindForSampling(GpuTexture texture, GLint unit);
    /// Binds the draw framebuffer.
    void bindForDrawing(GpuTexture texture);
    /// Returns the array's size.
    Vec2i bindForReading(GpuTexture texture, int layer);

private:
    struct Array {
        GLuint name = 0;
        TextureLayout layout{};
        int layers = 0;
        bool mipmapsStale = false;
    };

    [[nodiscard]] Array& arrayOf(GpuTexture texture) { return arrays_[static_cast<std::size_t>(texture)]; }
    /// Leaves the new array bound.
    [[nodiscard]] Array allocate(const TextureLayout& layout, int layers);

    const Gl& gl_;
    std::vector<Array> arrays_;
    std::vector<GpuTexture> vacant_;
    GLuint reading_ = 0;
    GLuint drawing_ = 0;
};

} // namespace hibana
