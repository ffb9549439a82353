#include "render/gl/gl_textures.hpp"

#include <utility>

namespace hibana {

GlTextures::GlTextures(const Gl& gl) : gl_(gl) {
    gl_.GenFramebuffers(1, &reading_);
    gl_.GenFramebuffers(1, &drawing_);
}

GlTextures::Array GlTextures::allocate(const TextureLayout& layout, int layers) {
    constexpr GLenum kind = GL_TEXTURE_2D_ARRAY;
    const GLuint name = createGlTexture(gl_, kind, GL_LINEAR);
    if (layout.repeats) {
        gl_.TexParameteri(kind, GL_TEXTURE_WRAP_S, GL_REPEAT);
        gl_.TexParameteri(kind, GL_TEXTURE_WRAP_T, GL_REPEAT);
    }
    gl_.TexImage3D(kind, 0, GL_RGBA8, layout.size.x, layout.size.y, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    if (layout.mipmaps) {
        gl_.TexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        gl_.TexParameteri(kind, GL_TEXTURE_MAX_LEVEL, 1000);
        gl_.GenerateMipmap(kind);
    }
    checkGl(gl_, "making a texture");
    return {name, layout, layers};
}

GpuTexture GlTextures::create(const TextureLayout& layout) {
    const Array array = allocate(layout, 1);
    if (vacant_.empty()) {
        return GpuTexture{append(arrays_, array)};
    }
    const GpuTexture texture = vacant_.back();
    vacant_.pop_back();
    arrayOf(texture) = array;
    return texture;
}

void GlTextures::grow(GpuTexture texture, int layers) {
    Array& array = arrayOf(texture);
    const Array grown = allocate(array.layout, layers);
    for (int layer = 0; layer < array.layers; ++layer) {
        const Vec2i size = bindForReading(texture, layer);
        gl_.CopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, 0, 0, size.x, size.y);
    }
    gl_.DeleteTextures(1, &array.name);
    array = grown;
    checkGl(gl_, "adding a texture page");
}

void GlTextures::upload(GpuTexture texture, int layer, Vec2i corner, const Image& texels) {
    Array& array = arrayOf(texture);
    gl_.BindTexture(GL_TEXTURE_2D_ARRAY, array.name);
    gl_.TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, corner.x, corner.y, layer, texels.width(), texels.height(), 1, GL_RGBA,
                      GL_UNSIGNED_BYTE, texels.pixels().data());
    array.mipmapsStale = array.layout.mipmaps;
}

Image GlTextures::read(GpuTexture texture, int layer, const RectI& area) {
    Image image(area.size);
    bindForReading(texture, layer);
    gl_.ReadPixels(area.location.x, area.location.y, area.size.x, area.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                   image.pixels().data());
    checkGl(gl_, "reading a texture");
    return image;
}

void GlTextures::destroy(GpuTexture texture) {
    gl_.DeleteTextures(1, &arrayOf(texture).name);
    vacant_.push_back(texture);
}

Vec2i GlTextures::bindForSampling(GpuTexture texture, GLint unit) {
    gl_.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    if (texture == GpuTexture::Absent) {
        gl_.BindTexture(GL_TEXTURE_2D_ARRAY, 0);
        return {1, 1};
    }
    Array& array = arrayOf(texture);
    gl_.BindTexture(GL_TEXTURE_2D_ARRAY, array.name);
    if (std::exchange(array.mipmapsStale, false)) {
        gl_.GenerateMipmap(GL_TEXTURE_2D_ARRAY);
    }
    return array.layout.size;
}

void GlTextures::bindForDrawing(GpuTexture texture) {
    Array& array = arrayOf(texture);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, drawing_);
    gl_.FramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array.name, 0, 0);
    array.mipmapsStale = array.layout.mipmaps;
}

Vec2i GlTextures::bindForReading(GpuTexture texture, int layer) {
    const Array& array = arrayOf(texture);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, reading_);
    gl_.FramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array.name, 0, layer);
    return array.layout.size;
}

} // namespace hibana
