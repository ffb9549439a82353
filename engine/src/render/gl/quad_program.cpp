#include "render/gl/quad_program.hpp"

#include "render/shader_store.hpp"
#include "render/texture_store.hpp"

#include <glm/vec3.hpp>

namespace hibana {

Variant QuadProgram::variantFor(const DrawBatch& batch, const FrameTables& tables) {
    Variant variant;
    const std::uint32_t flags = batch.needs.flags;
    for (const std::uint32_t set :
         {paintFlag::shapeSet, paintFlag::regionSet, paintFlag::wrapSet, paintFlag::effectSet, paintFlag::mesh}) {
        variant.handled |= (flags & set) != 0 ? set : 0;
    }
    tables.forEachClip(tables.settings[batch.needs.settings].clip, [&variant](const Clip& clip) {
        variant.masks += clip.mask ? 1U : 0U;
        variant.trims = variant.trims || !clip.mask;
    });
    return variant;
}

QuadProgram::QuadProgram(const Gl& gl, GLuint program, std::span<const Uniform> uniforms) : gl_(gl), program_(program) {
    gl_.UseProgram(program_);
    gl_.Uniform1i(locate("hbImages"), imageUnit);
    gl_.Uniform1i(locate("hbPaints"), paintUnit);
    GLint unit = paintUnit;
    for (std::size_t i = 0; i < masks_.size(); ++i) {
        masks_[i] = locateTexture(concat("hbMask[", i, "]"), ++unit);
    }
    for (const Uniform& uniform : uniforms) {
        userSlots_.push_back(uniform.type == Uniform::Type::Texture
                                 ? UserSlot{.texture = locateTexture(uniform.name, ++unit)}
                                 : UserSlot{.location = locate(uniform.name)});
    }
}

QuadProgram::TextureSlot QuadProgram::locateTexture(const std::string& name, GLint unit) const {
    gl_.Uniform1i(locate(name + ".hbPixels"), unit);
    return {unit, locate(name + ".hbSize"), locate(name + ".hbShown"), locate(name + ".hbLimits"),
            locate(name + ".hbFlagsAndLayer")};
}

void QuadProgram::use(const DrawBatch& batch, const RectI& viewport, const FrameCommands& frame,
                      GlTextures& textures) const {
    const auto setSize = [this](GLint location, Vec2 value) { gl_.Uniform2f(location, value.x, value.y); };
    const DrawSettings& settings = frame.tables.settings[batch.needs.settings];
    gl_.UseProgram(program_);
    setSize(targetSize_, viewport.size);
    setSize(viewportCorner_, viewport.location);
    if (settings.clip != noEntry) {
        setClips(settings.clip, frame.tables, textures);
    }
    if (settings.material != nullptr) {
        setMaterial(*settings.material, frame.textures, textures);
    }
    setSize(imageSize_, textures.bindForSampling(batch.needs.texture, imageUnit));
}

void QuadProgram::setTexture(const TextureSlot& slot, const TextureBinding& binding, GlTextures& textures) const {
    const Vec2 size = textures.bindForSampling(binding.texture, slot.unit);
    const auto setFractions = [&](GLint location, const auto& edges) {
        const Vec2 low = Vec2{edges[0], edges[1]} / size;
        const Vec2 high = Vec2{edges[2], edges[3]} / size;
        gl_.Uniform4f(location, low.x, low.y, high.x, high.y);
    };
    gl_.Uniform2f(slot.size, size.x, size.y);
    setFractions(slot.shown, binding.paint.geometry);
    setFractions(slot.limits, binding.paint.windowOrBorder);
    gl_.Uniform2i(slot.flagsAndLayer, static_cast<GLint>(binding.paint.flags), static_cast<GLint>(binding.paint.layer));
}

void QuadProgram::setClips(std::uint32_t innermost, const FrameTables& tables, GlTextures& textures) const {
    std::array<Affine, ClipArea::mostTurned> trimFromPixels{};
    std::array<glm::vec3, ClipArea::mostTurned> trimBoxes{};
    std::array<Affine, ClipArea::mostMasks> maskFromPixels{};
    std::array<GLint, ClipArea::mostMasks> maskIsHard{};
    std::size_t trims = 0;
    std::size_t masks = 0;
    tables.forEachClip(innermost, [&](const Clip& clip) {
        const Affine toUnit = clip.shape.inverse().value_or(Affine{});
        if (clip.mask) {
            setTexture(masks_[masks], *clip.mask, textures);
            maskFromPixels[masks] = toUnit;
            maskIsHard[masks++] = clip.mode == MaskMode::Hard ? 1 : 0;
        } else {
            trimFromPixels[trims] = Affine{}.scaled(clip.size).translated({-0.5f, -0.5f}) * toUnit;
            trimBoxes[trims++] = {clip.size * 0.5f, clip.cornerRadius};
        }
    });
    gl_.Uniform1i(trimCount_, static_cast<GLint>(trims));
    gl_.UniformMatrix3x2fv(trimFromPixels_, static_cast<GLsizei>(trims), GL_FALSE, &trimFromPixels[0].axisX.x);
    gl_.Uniform3fv(trimBox_, static_cast<GLsizei>(trims), &trimBoxes[0].x);
    gl_.UniformMatrix3x2fv(maskFromPixels_, static_cast<GLsizei>(masks), GL_FALSE, &maskFromPixels[0].axisX.x);
    gl_.Uniform1iv(maskIsHard_, static_cast<GLsizei>(masks), maskIsHard.data());
}

void QuadProgram::setMaterial(const detail::MaterialData& material, const TextureStore& store,
                              GlTextures& textures) const {
    const std::array setFloats{gl_.Uniform1fv, gl_.Uniform2fv, gl_.Uniform3fv, gl_.Uniform4fv};
    const TextureBinding white{.paint = {.geometry = {0, 0, 1, 1}, .flags = paintFlag::shape}};
    for (std::size_t i = 0; i < userSlots_.size(); ++i) {
        const Uniform& uniform = material.uniforms[i];
        const UserSlot& slot = userSlots_[i];
        if (uniform.type == Uniform::Type::Floats) {
            setFloats[uniform.width - 1](slot.location, static_cast<GLsizei>(uniform.floats.size() / uniform.width),
                                         uniform.floats.data());
        } else if (uniform.type == Uniform::Type::Integer) {
            gl_.Uniform1i(slot.location, uniform.integer);
        } else if (uniform.type == Uniform::Type::Texture) {
            setTexture(slot.texture,
                       uniform.texture ? store.bindingOf(uniform.texture, TextureStore::Reach::Anywhere) : white,
                       textures);
        }
    }
}

} // namespace hibana
