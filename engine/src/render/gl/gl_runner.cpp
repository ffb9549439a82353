#include "platform/surface.hpp"
#include "render/gl/program_cache.hpp"

#include <hibana/core/error.hpp>

#include <bit>
#include <cstddef>

namespace hibana {
namespace {

using detail::Quad;

/// As in quad.vert.
constexpr GLsizei paintsPerRow = 256;
constexpr GLsizei texelsPerPaint = 4;

class GlRunner final : public CommandRunner {
public:
    explicit GlRunner(Surface& surface) : surface_(surface), gl_(loadGl(surface)) {
        gl_.GetIntegerv(GL_MAX_TEXTURE_SIZE, &largestSide_);
        gl_.GenVertexArrays(1, &vertexArray_);
        gl_.GenBuffers(1, &quadBuffer_);
        restoreState();
        for (GLuint attribute = 0; attribute < 4; ++attribute) {
            gl_.EnableVertexAttribArray(attribute);
            gl_.VertexAttribDivisor(attribute, 1);
        }
        checkGl(gl_, "starting");
    }

    [[nodiscard]] int largestTextureSide() const override { return largestSide_; }
    GpuTexture createTexture(const TextureLayout& layout) override { return textures().create(layout); }
    void growTexture(GpuTexture texture, int layers) override { textures().grow(texture, layers); }
    void upload(GpuTexture texture, int layer, Vec2i corner, const Image& texels) override {
        textures().upload(texture, layer, corner, texels);
    }
    Image read(GpuTexture texture, int layer, const RectI& area) override {
        return textures().read(texture, layer, area);
    }
    void destroyTexture(GpuTexture texture) override { textures().destroy(texture); }

    CompiledShader createShader(const std::string& name, const std::string& source) override {
        surface_.makeCurrent();
        return programs_.add({name, source});
    }

    void destroyShader(GpuShader shader) override {
        surface_.makeCurrent();
        programs_.remove(shader);
    }

    void run(const FrameCommands& frame) override {
        surface_.makeCurrent();
        if (!frame.quads.empty()) {
            uploadPaints(frame.tables.paints);
            gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(frame.quads.size_bytes()), frame.quads.data(),
                           GL_STREAM_DRAW);
        }
        for (const auto& [pass, batches] : frame.passes) {
            bindTarget(pass);
            if (pass.clear) {
                clear(pass.viewport, *pass.clear);
            }
            for (const DrawBatch& batch : batches) {
                const DrawSettings& settings = frame.tables.settings[batch.needs.settings];
                setMultiplying(settings.multiplies);
                if (settings.command != noEntry) {
                    runCustom(frame.tables.commands[settings.command], frame.quads[batch.first], pass, frame.tables);
                } else {
                    programs_.programFor(batch, frame.tables).use(batch, pass.viewport, frame, textures_);
                    draw(batch);
                }
            }
        }
        checkGl(gl_, "drawing a frame");
    }

    void present(GpuTexture frame) override {
        surface_.makeCurrent();
        DesktopWindow* window = surface_.desktopWindow();
        if (window == nullptr) {
            gl_.Flush();
            return;
        }
        const Vec2i size = textures_.bindForReading(frame, 0);
        gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        // A swap leaves the buffer undefined, and during a resize or a replay the frame may not cover it.
        gl_.ClearColor(0, 0, 0, 1);
        gl_.Clear(GL_COLOR_BUFFER_BIT);
        // A window's row 0 is its bottom.
        gl_.BlitFramebuffer(0, 0, size.x, size.y, 0, size.y, size.x, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        window->swapBuffers();
    }

    void finish() override {
        surface_.makeCurrent();
        gl_.Finish();
    }

private:
    GlTextures& textures() {
        surface_.makeCurrent();
        return textures_;
    }

    /// Sets all that drawing takes for granted.
    void restoreState() {
        for (const int capability :
             {GL_DITHER, GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_RASTERIZER_DISCARD,
              GL_POLYGON_SMOOTH, GL_COLOR_LOGIC_OP, GL_FRAMEBUFFER_SRGB}) {
            gl_.Disable(static_cast<GLenum>(capability));
        }
        for (GLenum plane = GL_CLIP_DISTANCE0; plane <= GL_CLIP_DISTANCE7; ++plane) {
            gl_.Disable(plane);
        }
        for (GLuint unit = 0; unit < QuadProgram::mostUnits; ++unit) {
            gl_.BindSampler(unit, 0);
        }
        restorePixelStore();
        gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        gl_.Enable(GL_BLEND);
        gl_.BlendEquation(GL_FUNC_ADD);
        gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        multiplying_ = false;
        gl_.BindVertexArray(vertexArray_);
        gl_.BindBuffer(GL_ARRAY_BUFFER, quadBuffer_);
        bindPaints();
    }

    /// Pixels come from and go to our own memory, with no gaps. Any other layout would reach past its end.
    void restorePixelStore() const {
        gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        gl_.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        gl_.PixelStorei(GL_UNPACK_ALIGNMENT, 4);
        gl_.PixelStorei(GL_PACK_ALIGNMENT, 4);
        for (const int setting : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS,
                                  GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES, GL_PACK_ROW_LENGTH,
                                  GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS}) {
            gl_.PixelStorei(static_cast<GLenum>(setting), 0);
        }
    }

    void bindPaints() const {
        gl_.ActiveTexture(GL_TEXTURE0 + QuadProgram::paintUnit);
        gl_.BindTexture(GL_TEXTURE_2D, paints_);
    }

    void bindTarget(const Pass& pass) {
        const auto [corner, size] = pass.viewport;
        textures_.bindForDrawing(pass.target);
        gl_.Viewport(corner.x, corner.y, size.x, size.y);
    }

    void scissor(const RectI& area) const {
        gl_.Enable(GL_SCISSOR_TEST);
        gl_.Scissor(area.location.x, area.location.y, area.size.x, area.size.y);
    }

    void clear(const RectI& area, Color color) const {
        const float alpha = static_cast<float>(color.bytes().a) / 255;
        scissor(area);
        gl_.ClearColor(color.r * alpha, color.g * alpha, color.b * alpha, alpha);
        gl_.Clear(GL_COLOR_BUFFER_BIT);
        gl_.Disable(GL_SCISSOR_TEST);
    }

    void setMultiplying(bool multiplying) {
        if (std::exchange(multiplying_, multiplying) == multiplying) {
            return;
        }
        if (multiplying) {
            gl_.BlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        } else {
            gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        }
    }

    void uploadPaints(std::span<const Paint> paints) {
        const auto count = static_cast<GLsizei>(paints.size());
        const GLsizei fullRows = count / paintsPerRow;
        if (fullRows >= largestSide_) {
            throw Error("a frame draws ", count, " shapes and different textures, more than this driver can hold");
        }
        bindPaints();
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
    }

    void draw(const DrawBatch& batch) const {
        // OpenGL 3.3 has no base instance, so the attributes point at the batch's first quad.
        const auto at = [&batch](std::size_t member) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
            return reinterpret_cast<const void*>(batch.first * sizeof(Quad) + member);
        };
        gl_.VertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Quad), at(offsetof(Quad, shape.axisX)));
        gl_.VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Quad), at(offsetof(Quad, shape.origin)));
        gl_.VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Quad), at(offsetof(Quad, color)));
        gl_.VertexAttribIPointer(3, 1, GL_UNSIGNED_INT, sizeof(Quad), at(offsetof(Quad, paint)));
        gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.count));
    }

    /// The command's quad holds its transform, and that quad's paint its trim.
    void runCustom(const CustomCommand& custom, const Quad& quad, const Pass& pass, const FrameTables& tables) {
        if (const Paint& paint = tables.paints[quad.paint]; (paint.flags & paintFlag::trimmed) != 0) {
            const Vec2i low{paint.trim[0], paint.trim[1]};
            scissor({pass.viewport.location + low, Vec2i{paint.trim[2], paint.trim[3]} - low});
        }
        gl_.BindVertexArray(0);
        gl_.BindBuffer(GL_ARRAY_BUFFER, 0);
        gl_.ActiveTexture(GL_TEXTURE0);
        const Affine toClipSpace = Affine{.origin = {-1, -1}}.scaled(2.f / Vec2(pass.viewport.size));
        try {
            (*custom.runner)(custom.command.get(), {surface_.glLoader(), toClipSpace * quad.shape, pass.viewport.size});
        } catch (...) {
            restoreState();
            throw;
        }
        restoreState();
        bindTarget(pass);
        checkGl(gl_, "running a custom command");
    }

    Surface& surface_;
    Gl gl_;
    GlTextures textures_{gl_};
    ProgramCache programs_{gl_};
    GLuint paints_ = createGlTexture(gl_, GL_TEXTURE_2D, GL_NEAREST);
    GLuint vertexArray_ = 0;
    GLuint quadBuffer_ = 0;
    GLsizei paintRows_ = 0;
    GLint largestSide_ = 0;
    bool multiplying_ = false;
};

} // namespace

std::unique_ptr<CommandRunner> createGlRunner(Surface& surface) { return std::make_unique<GlRunner>(surface); }

} // namespace hibana
