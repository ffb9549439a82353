#pragma once

#include "render/gl/gl_textures.hpp"
#include "render/gl/program_builder.hpp"

#include <hibana/render/material.hpp>

#include <array>

namespace hibana {

/// One variant of the shader that draws every quad, and the way to its uniforms.
class QuadProgram : Pinned {
public:
    static constexpr GLint imageUnit = 0;
    static constexpr GLint paintUnit = 1;
    /// Masks and a material's textures follow those two.
    static constexpr std::size_t mostUnits = 2 + ClipArea::mostMasks + Shader::mostTextures;
    static_assert(mostUnits <= 16, "OpenGL 3.3 promises a fragment shader no more.");

    /// The cheapest variant that can draw the batch.
    [[nodiscard]] static Variant variantFor(const DrawBatch& batch, const FrameTables& tables);

    /// Takes a linked program. `uniforms` are those of its materials.
    QuadProgram(const Gl& gl, GLuint program, std::span<const Uniform> uniforms);

    /// Makes it current, with all that the batch samples and reads.
    void use(const DrawBatch& batch, const RectI& viewport, const FrameCommands& frame, GlTextures& textures) const;
    [[nodiscard]] GLuint name() const { return program_; }

private:
    /// The members of a `Texture` in sampling.glsl.
    struct TextureSlot {
        GLint unit = 0;
        GLint size = -1;
        GLint shown = -1;
        GLint limits = -1;
        GLint flagsAndLayer = -1;
    };
    struct UserSlot {
        GLint location = -1;
        TextureSlot texture{};
    };

    [[nodiscard]] GLint locate(const std::string& name) const { return gl_.GetUniformLocation(program_, name.c_str()); }
    [[nodiscard]] TextureSlot locateTexture(const std::string& name, GLint unit) const;
    void setTexture(const TextureSlot& slot, const TextureBinding& binding, GlTextures& textures) const;
    void setClips(std::uint32_t innermost, const FrameTables& tables, GlTextures& textures) const;
    void setMaterial(const detail::MaterialData& material, const TextureStore& store, GlTextures& textures) const;

    const Gl& gl_;
    GLuint program_;
    GLint targetSize_ = locate("hbTargetSize");
    GLint viewportCorner_ = locate("hbViewportCorner");
    GLint imageSize_ = locate("hbImageSize");
    GLint trimFromPixels_ = locate("hbTrimFromPixels");
    GLint trimBox_ = locate("hbTrimBox");
    GLint trimCount_ = locate("hbTrimCount");
    GLint maskFromPixels_ = locate("hbMaskFromPixels");
    GLint maskIsHard_ = locate("hbMaskIsHard");
    std::array<TextureSlot, ClipArea::mostMasks> masks_{};
    std::vector<UserSlot> userSlots_;
};

} // namespace hibana
