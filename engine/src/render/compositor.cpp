#include "render/compositor.hpp"

#include "render/gpu_resources.hpp"

#include <glm/common.hpp>

namespace hibana {

void Compositor::fit(RenderTarget& target, Vec2i size, Filter filter) {
    if (target.size() != Vec2(size)) {
        target = {};
        target = size != Vec2i{} ? gpu_.textures.createTarget(size, {.filter = filter}) : RenderTarget{};
    }
}

Destination Compositor::begin(Vec2i windowPixels, const CanvasLayout& canvas, Color background) {
    if (canvas.pixelated != canvas_.pixelated) {
        stages_ = {};
    }
    canvas_ = canvas;
    running_ = effects_;
    Destination scenes{.clear = Color{background.r, background.g, background.b},
                       .size = canvas.size,
                       .pixelRatio = canvas.pixelRatio()};
    if (canvas.isEmpty()) {
        return scenes;
    }
    fit(frame_, windowPixels, Filter::Linear);
    const Vec2i picture = canvas.pixelated ? Vec2i(glm::ceil(canvas.size)) : canvas.viewport.size;
    const std::size_t copies = running_.size() + (canvas.pixelated ? 1 : 0);
    for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
        fit(stages_[stage], stage < copies ? picture : Vec2i{}, canvas.pixelated ? Filter::Nearest : Filter::Linear);
    }
    if (canvas.viewport.size != windowPixels) {
        RenderStats uncounted;
        pipeline_.draw(Destination::allOf(frame_, colors::black), [](RenderQueue&) {}, uncounted);
    }
    scenes.target = copies > 0 ? stages_[0] : frame_;
    scenes.viewport = copies > 0 ? RectI{{}, picture} : canvas.viewport;
    return scenes;
}

void Compositor::end(RenderStats& stats) {
    if (canvas_.isEmpty()) {
        return;
    }
    const Destination window{frame_, canvas_.viewport, colors::black, canvas_.viewport.size};
    for (std::size_t i = 0; i < running_.size(); ++i) {
        const bool last = i + 1 == running_.size() && !canvas_.pixelated;
        copy(stages_[i % 2], running_[i], last ? window : Destination::allOf(stages_[1 - i % 2], colors::black), 1,
             stats);
    }
    if (canvas_.pixelated) {
        copy(stages_[running_.size() % 2], {}, window, canvas_.scale, stats);
    }
}

void Compositor::drawOver(float pixelRatio, FunctionRef<void(RenderQueue&)> fill, RenderStats& stats) {
    if (!canvas_.isEmpty()) {
        pipeline_.draw({frame_, {{}, frame_.size()}, std::nullopt, frame_.size() / pixelRatio, pixelRatio}, fill,
                       stats);
    }
}

void Compositor::present() {
    if (!canvas_.isEmpty()) {
        shown_ = frame_;
        gpu_.runner->present(gpu_.textures.bindingOf(frame_, TextureStore::Reach::Shown).texture);
    }
}

void Compositor::copy(const Texture& source, const Material& effect, const Destination& destination, float scale,
                      RenderStats& stats) {
    pipeline_.draw(
        destination,
        [&](RenderQueue& queue) {
            queue.setShading({.material = effect});
            queue.drawTexture(source, {}, source.size() * scale);
        },
        stats);
}

} // namespace hibana
