#include "render/command_runner.hpp"

#include <hibana/core/error.hpp>

namespace hibana {
namespace {

class NullRunner final : public CommandRunner {
public:
    [[nodiscard]] int largestTextureSide() const override { return Image::largestSide; }
    /// Each gets its own name, so that batches break where they would on a GPU.
    GpuTexture createTexture(const TextureLayout& /*layout*/) override { return GpuTexture{textures_++}; }
    void growTexture(GpuTexture /*texture*/, int /*layers*/) override {}
    void upload(GpuTexture /*texture*/, int /*layer*/, Vec2i /*corner*/, const Image& /*texels*/) override {}
    Image read(GpuTexture /*texture*/, int /*layer*/, const RectI& /*area*/) override {
        throw Error("there is no picture with Graphics::Off; use headless() to take screenshots and read textures");
    }
    void destroyTexture(GpuTexture /*texture*/) override {}
    CompiledShader createShader(const std::string& /*name*/, const std::string& /*source*/) override { return {}; }
    void destroyShader(GpuShader /*shader*/) override {}
    void run(const FrameCommands& /*frame*/) override {}
    void present(GpuTexture /*frame*/) override {}
    void finish() override {}

private:
    std::uint32_t textures_ = 0;
};

} // namespace

std::unique_ptr<CommandRunner> createNullRunner() { return std::make_unique<NullRunner>(); }

} // namespace hibana
