#include "platform/surface.hpp"
#include "render/command_runner.hpp"
#include "render/gl/quad_program.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>

namespace hibana {
namespace {

using detail::GpuTexture;
using detail::Paint;
using detail::Quad;

/// As in quad.vert.
constexpr GLsizei paintsPerRow = 512;
constexpr GLsizei texelsPerPaint = 2;

/// Draws into a texture of its own and copies that to the window, so windows and headless apps share one path and
/// the last frame can always be read back.
class GlRunner final : public CommandRunner {
public:
    explicit GlRunner(Surface& surface)
        : surface_(surface), gl_(loadGl(surface)), imageProgram_(gl_, false), boxProgram_(gl_, true),
          frameTexture_(createGlTexture(gl_, GL_TEXTURE_2D, GL_NEAREST)) {
        gl_.GetIntegerv(GL_MAX_TEXTURE_SIZE, &largestSide_);
        gl_.GenFramebuffers(1, &frame_);
        gl_.GenFramebuffers(1, &copySource_);

        GLuint vertexArray = 0;
        GLuint quadBuffer = 0;
        gl_.GenVertexArrays(1, &vertexArray);
        gl_.BindVertexArray(vertexArray);
        gl_.GenBuffers(1, &quadBuffer);
        gl_.BindBuffer(GL_ARRAY_BUFFER, quadBuffer);
        for (GLuint attribute = 0; attribute < 4; ++attribute) {
            gl_.EnableVertexAttribArray(attribute);
            gl_.VertexAttribDivisor(attribute, 1);
        }

        gl_.Enable(GL_BLEND);
        gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        gl_.Disable(GL_DITHER);
        checkGl(gl_, "starting");
    }

    [[nodiscard]] int largestTextureSide() const override { return largestSide_; }

    GpuTexture createTexture(Vec2i size) override {
        surface_.makeCurrent();
        const TextureArray array = allocate(size, 1);
        auto slot = std::ranges::find(arrays_, 0U, &TextureArray::name);
        slot = slot != arrays_.end() ? slot : arrays_.emplace(slot);
        *slot = array;
        return static_cast<GpuTexture>(slot - arrays_.begin());
    }

    void growTexture(GpuTexture texture, int layers) override {
        surface_.makeCurrent();
        TextureArray& array = arrayOf(texture);
        const TextureArray grown = allocate(array.size, layers);
        gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, copySource_);
        for (int layer = 0; layer < array.layers; ++layer) {
            gl_.FramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, array.name, 0, layer);
            gl_.CopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, 0, 0, array.size.x, array.size.y);
        }
        gl_.DeleteTextures(1, &array.name);
        array = grown;
        checkGl(gl_, "adding a texture page");
    }

    void upload(GpuTexture texture, int layer, Vec2i corner, const Image& pixels) override {
        surface_.makeCurrent();
        gl_.BindTexture(GL_TEXTURE_2D_ARRAY, arrayOf(texture).name);
        gl_.TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, corner.x, corner.y, layer, pixels.width(), pixels.height(), 1,
                          GL_RGBA, GL_UNSIGNED_BYTE, pixels.pixels().data());
    }

    void destroyTexture(GpuTexture texture) override {
        surface_.makeCurrent();
        gl_.DeleteTextures(1, &arrayOf(texture).name);
        arrayOf(texture) = {};
    }

    void run(const FrameCommands& frame) override {
        surface_.makeCurrent();
        bindFrame(frame.pixelSize);
        gl_.ClearColor(frame.background.r, frame.background.g, frame.background.b, 1);
        gl_.Clear(GL_COLOR_BUFFER_BIT);
        if (!frame.quads.empty()) {
            uploadPaints(frame.paints);
            gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(frame.quads.size_bytes()), frame.quads.data(),
                           GL_STREAM_DRAW);
        }
        const float pixelRatio = static_cast<float>(frame.pixelSize.x) / frame.logicalSize.x;
        for (const DrawBatch& batch : frame.batches) {
            (batch.hasBoxes ? boxProgram_ : imageProgram_).use(gl_, frame.logicalSize, pixelRatio);
            draw(batch);
        }
        checkGl(gl_, "drawing a frame");
        present();
    }

    void finish() override {
        surface_.makeCurrent();
        gl_.Finish();
    }

    Image readFrame() override {
        if (frameSize_ == Vec2i{}) {
            throw Error("no frame has been drawn yet; call start or step before taking a screenshot");
        }
        surface_.makeCurrent();
        Image image(frameSize_);
        gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, frame_);
        gl_.ReadPixels(0, 0, frameSize_.x, frameSize_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
        checkGl(gl_, "reading a frame");
        return image;
    }

private:
    struct TextureArray {
        GLuint name = 0;
        Vec2i size{};
        int layers = 0;
    };

    TextureArray& arrayOf(GpuTexture texture) { return arrays_[static_cast<std::size_t>(texture)]; }

    /// Leaves the new array bound.
    TextureArray allocate(Vec2i size, int layers) {
        const GLuint name = createGlTexture(gl_, GL_TEXTURE_2D_ARRAY, GL_LINEAR);
        gl_.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, size.x, size.y, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        checkGl(gl_, "making a texture");
        return {name, size, layers};
    }

    void bindFrame(Vec2i size) {
        gl_.BindFramebuffer(GL_FRAMEBUFFER, frame_);
        if (size == frameSize_) {
            return;
        }
        gl_.BindTexture(GL_TEXTURE_2D, frameTexture_);
        gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, frameTexture_, 0);
        gl_.Viewport(0, 0, size.x, size.y);
        checkGl(gl_, "making a frame of the window's size");
        frameSize_ = size;
    }

    void uploadPaints(std::span<const Paint> paints) {
        const auto count = static_cast<GLsizei>(paints.size());
        const GLsizei fullRows = count / paintsPerRow;
        if (fullRows >= largestSide_) {
            throw Error("a frame draws ", count, " boxes and different textures, more than this driver can hold");
        }
        gl_.ActiveTexture(GL_TEXTURE0 + QuadProgram::paintUnit);
        if (paintRows_ == 0) {
            static_cast<void>(createGlTexture(gl_, GL_TEXTURE_2D, GL_NEAREST));
        }
        if (fullRows >= paintRows_) {
            paintRows_ = static_cast<GLsizei>(std::bit_ceil(static_cast<unsigned>(fullRows + 1)));
            gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, paintsPerRow * texelsPerPaint, paintRows_, 0, GL_RGBA_INTEGER,
                           GL_UNSIGNED_INT, nullptr);
        }
        const auto uploadRows = [&](GLsizei firstRow, GLsizei rows, GLsizei width) {
            gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, width * texelsPerPaint, rows, GL_RGBA_INTEGER,
                              GL_UNSIGNED_INT, paints.data() + std::ptrdiff_t{firstRow} * paintsPerRow);
        };
        uploadRows(0, fullRows, paintsPerRow);
        uploadRows(fullRows, 1, count % paintsPerRow);
        gl_.ActiveTexture(GL_TEXTURE0 + QuadProgram::imageUnit);
    }

    void draw(const DrawBatch& batch) {
        // OpenGL 3.3 has no base instance, so the attributes point at the batch's first quad.
        const auto at = [&batch](std::size_t member) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
            return reinterpret_cast<const void*>(batch.first * sizeof(Quad) + member);
        };
        gl_.VertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Quad), at(offsetof(Quad, shape.axisX)));
        gl_.VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Quad), at(offsetof(Quad, shape.origin)));
        gl_.VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Quad), at(offsetof(Quad, color)));
        gl_.VertexAttribIPointer(3, 1, GL_UNSIGNED_INT, sizeof(Quad), at(offsetof(Quad, paint)));
        gl_.BindTexture(GL_TEXTURE_2D_ARRAY, batch.texture ? arrayOf(*batch.texture).name : 0);
        gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.count));
    }

    void present() {
        if (!surface_.isVisible()) {
            gl_.Flush();
            return;
        }
        // A window's row 0 is its bottom.
        gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        gl_.BlitFramebuffer(0, 0, frameSize_.x, frameSize_.y, 0, frameSize_.y, frameSize_.x, 0, GL_COLOR_BUFFER_BIT,
                            GL_NEAREST);
        surface_.swapBuffers();
    }

    Surface& surface_;
    Gl gl_;
    QuadProgram imageProgram_;
    QuadProgram boxProgram_;
    std::vector<TextureArray> arrays_;
    GLuint frameTexture_;
    GLuint frame_ = 0;
    GLuint copySource_ = 0;
    Vec2i frameSize_{};
    GLsizei paintRows_ = 0;
    GLint largestSide_ = 0;
};

} // namespace

std::unique_ptr<CommandRunner> createGlRunner(Surface& surface) { return std::make_unique<GlRunner>(surface); }

} // namespace hibana
