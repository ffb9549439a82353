#include "render/compositor.hpp"
#include "render/gpu_resources.hpp"

#include <hibana/platform/window.hpp>
#include <hibana/render/renderer.hpp>

namespace hibana {

struct Renderer::Parts {
    explicit Parts(detail::Surface* surface)
        : gpu{surface != nullptr ? createGlRunner(*surface) : createNullRunner()} {}

    GpuResources gpu;
    Pipeline frame{gpu};
    /// For drawing that is done at once, perhaps while the frame's queue is open.
    Pipeline aside{gpu};
    Compositor compositor{gpu, aside};
    std::shared_ptr<const Callback<void(RenderQueue&)>> overlay{};
};

Renderer::Renderer(Window& window) : window_(window), parts_(std::make_unique<Parts>(window.surface())) {}

Renderer::~Renderer() = default;

Texture Renderer::createTexture(const Image& image, const TextureOptions& options) {
    return parts_->gpu.textures.create(image, options);
}

void Renderer::updateTexture(const Texture& texture, const Image& image, Vec2i corner) {
    parts_->gpu.textures.update(texture, image, corner);
}

void Renderer::requireNoDrawing(const char* call) const {
    if (parts_->frame.isBusy() || parts_->aside.isBusy()) {
        throw Error(call, " cannot be called from inside other drawing");
    }
}

void Renderer::replaceTexture(const Texture& texture, const Image& image) {
    requireNoDrawing("replaceTexture");
    parts_->gpu.textures.replace(texture, image);
}

Texture Renderer::texturePage(int index) const { return parts_->gpu.textures.page(static_cast<std::size_t>(index)); }

Image Renderer::readTexture(const Texture& texture) { return parts_->gpu.textures.read(texture); }

void Renderer::setDefaultFilter(Filter filter) { parts_->gpu.textures.setDefaultFilter(filter); }

RenderTarget Renderer::createTarget(Vec2i size, const TextureOptions& options) {
    if (parts_->aside.isRunning() || parts_->frame.isRunning()) {
        throw Error("createTarget cannot be called inside a command's runner; make the target beforehand");
    }
    RenderTarget target = parts_->gpu.textures.createTarget(size, options);
    const PassCommands clearing{
        {parts_->gpu.textures.bindingOf(target, TextureStore::Reach::Shown).texture, {{}, size}, colors::transparent}};
    parts_->gpu.runner->run({{}, {}, {&clearing, 1}, parts_->gpu.textures});
    return target;
}

void Renderer::drawInto(const RenderTarget& target, std::optional<Color> clear, FunctionRef<void(RenderQueue&)> draw) {
    if (!target) {
        throw Error("drawInto was given an empty RenderTarget; make one with createTarget");
    }
    if (parts_->aside.isBusy() || parts_->frame.isRunning()) {
        throw Error("drawInto cannot be called inside drawInto or a command's runner; use RenderQueue::redirect");
    }
    parts_->aside.draw(Destination::allOf(target, clear), draw, counting_);
}

Shader Renderer::createShader(std::string_view source, const std::string& name) {
    return parts_->gpu.shaders.create(source, name);
}

void Renderer::replaceShader(const Shader& shader, std::string_view source) {
    requireNoDrawing("replaceShader");
    parts_->gpu.shaders.replace(shader, source);
}

void Renderer::setOverlay(Callback<void(RenderQueue&)> draw) {
    parts_->overlay = draw ? std::make_shared<Callback<void(RenderQueue&)>>(std::move(draw)) : nullptr;
}

void Renderer::setPostEffects(std::vector<Material> effects) { parts_->compositor.effects() = std::move(effects); }

const std::vector<Material>& Renderer::postEffects() const { return parts_->compositor.effects(); }

void Renderer::setErasedRunner(TypeId type, CommandFunction runner) {
    parts_->gpu.commandRunners[type] = std::make_shared<CommandFunction>(std::move(runner));
}

void Renderer::setBatching(bool batching) {
    parts_->frame.setMerging(batching);
    parts_->aside.setMerging(batching);
}

RenderQueue& Renderer::queue() { return parts_->frame.queue(); }

Image Renderer::screenshot() {
    const RenderTarget& frame = parts_->compositor.lastFrame();
    if (!frame) {
        throw Error("no frame has been drawn yet; call start or step before taking a screenshot");
    }
    return readTexture(frame);
}

void Renderer::finish() { parts_->gpu.runner->finish(); }

void Renderer::renderFrame(FunctionRef<void(RenderQueue&)> fill) {
    requireNoDrawing("renderFrame");
    auto& [gpu, frame, aside, compositor, overlay] = *parts_;
    gpu.textures.collect();
    gpu.shaders.collect();
    frame.draw(compositor.begin(window_.pixelSize(), window_.canvas(), background_), fill, counting_);
    compositor.end(counting_);
    counting_.texturePages = static_cast<int>(gpu.textures.pageCount());
    std::swap(stats_, counting_);
    if (const auto draw = overlay) { // It may replace itself.
        compositor.drawOver(window_.pixelRatio(), *draw, counting_);
    }
    counting_.drawCalls = counting_.quads = 0;
    counting_.calls.clear();
    compositor.present();
}

} // namespace hibana
