#include "render/command_runner.hpp"

#include <hibana/core/error.hpp>

namespace hibana {
namespace {

using detail::GpuTexture;

class NullRunner final : public CommandRunner {
public:
    [[nodiscard]] int largestTextureSide() const override { return Image::largestSide; }
    /// Each gets its own name, so that batches break where they would on a GPU.
    GpuTexture createTexture(Vec2i /*size*/) override { return GpuTexture{textures_++}; }
    void growTexture(GpuTexture /*texture*/, int /*layers*/) override {}
    void upload(GpuTexture /*texture*/, int /*layer*/, Vec2i /*corner*/, const Image& /*pixels*/) override {}
    void destroyTexture(GpuTexture /*texture*/) override {}
    void run(const FrameCommands& /*frame*/) override {}
    void finish() override {}
    Image readFrame() override {
        throw Error("there is no picture with Graphics::Off; use headless() to take screenshots");
    }

private:
    std::uint32_t textures_ = 0;
};

} // namespace

std::unique_ptr<CommandRunner> createNullRunner() { return std::make_unique<NullRunner>(); }

} // namespace hibana
