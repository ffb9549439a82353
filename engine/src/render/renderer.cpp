#include "render/batcher.hpp"
#include "render/texture_store.hpp"

#include <hibana/platform/window.hpp>
#include <hibana/render/renderer.hpp>

namespace hibana {

struct Renderer::Pipeline {
    explicit Pipeline(Surface* surface) : runner(surface != nullptr ? createGlRunner(*surface) : createNullRunner()) {}

    std::unique_ptr<CommandRunner> runner;
    TextureStore textures{*runner};
    RenderQueue queue{textures};
    Batcher batcher;
};

Renderer::OpenFrame::OpenFrame(Renderer& renderer) : queue_(renderer.queue()) {
    queue_.open(renderer.window_.size(), renderer.window_.pixelRatio());
}

Renderer::OpenFrame::~OpenFrame() { queue_.reset(); }

Renderer::Renderer(Window& window) : window_(window), pipeline_(std::make_unique<Pipeline>(window.surface())) {}

Renderer::~Renderer() = default;

Texture Renderer::createTexture(const Image& image) { return pipeline_->textures.create(image); }

RenderQueue& Renderer::queue() { return pipeline_->queue; }

Image Renderer::screenshot() { return pipeline_->runner->readFrame(); }

void Renderer::finish() { pipeline_->runner->finish(); }

void Renderer::draw() {
    auto& [runner, textures, queue, batcher] = *pipeline_;
    const detail::DrawList& list = queue.close();
    textures.collect();
    stats_ = {.texturePages = static_cast<int>(textures.pageCount())};
    const Vec2i pixelSize = window_.pixelSize();
    if (pixelSize.x == 0 || pixelSize.y == 0) {
        return;
    }
    batcher.prepare(list);
    runner->run({pixelSize, queue.screenSize(), background_, batcher.quads(), list.paints, batcher.batches()});
    stats_.drawCalls = static_cast<int>(batcher.batches().size());
    stats_.quads = static_cast<int>(list.count);
}

} // namespace hibana
