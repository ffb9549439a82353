#include <hibana/ecs/motion.hpp>
#include <hibana/ecs/renderers.hpp>

namespace hibana {
namespace {

Affine placeBox(const auto& renderer, const RenderState& state, Vec2 size) {
    return renderer.flip.apply(state.transform.translated(-renderer.pivot * size), size);
}

void draw(RenderQueue& queue, const TileMapRenderer& map, const RenderState& state) {
    map.tiles.draw(queue, state.transform, state.opacity);
}

void draw(RenderQueue& queue, const ShapeRenderer& shape, const RenderState& state) {
    drawShape(queue, shape.shape, state.transform, state.opacity);
}

void draw(RenderQueue& queue, const NineSliceRenderer& panel, const RenderState& state) {
    drawNineSlice(queue, panel.texture, panel.borders, placeBox(panel, state, panel.size), panel.size,
                  panel.tint.faded(state.opacity));
}

void draw(RenderQueue& queue, const SpriteRenderer& sprite, const RenderState& state) {
    const Vec2 size = sprite.texture.size();
    queue.drawTexture(sprite.texture, placeBox(sprite, state, size), size, sprite.tint.faded(state.opacity));
}

void draw(RenderQueue& queue, const WarpedRenderer& warped, const RenderState& state) {
    drawWarped(queue, warped.texture, warped.corners.flipped(warped.flip), state.transform,
               warped.tint.faded(state.opacity));
}

void draw(RenderQueue& queue, const PieRenderer& pie, const RenderState& state) {
    const Vec2 size = pie.texture.size();
    drawPie(queue, pie.texture, pie.slice, placeBox(pie, state, size), size, pie.tint.faded(state.opacity));
}

void draw(RenderQueue& queue, const AnimationRenderer& animation, const RenderState& state) {
    if (const AtlasFrame* picture = animation.animator.picture()) {
        picture->draw(queue, placeBox(animation, state, picture->size), animation.tint.faded(state.opacity));
    }
}

void draw(RenderQueue& queue, const ParticleRenderer& emitter, const RenderState& state) {
    emitter.particles.draw(queue, state.transform, state.opacity);
}

/// Flattened, because a call for each sprite would cost a fifth of the time.
template <class Renderer>
[[gnu::flatten]] void drawAll(World& world, RenderQueue& queue) {
    drawEach<Renderer>(world, queue,
                       [&queue](const Renderer& renderer, const RenderState& state) { draw(queue, renderer, state); });
}

} // namespace

void RenderSystem::update() {
    drawAll<TileMapRenderer>(world(), queue_);
    drawAll<ShapeRenderer>(world(), queue_);
    drawAll<NineSliceRenderer>(world(), queue_);
    drawAll<SpriteRenderer>(world(), queue_);
    drawAll<AnimationRenderer>(world(), queue_);
    drawAll<WarpedRenderer>(world(), queue_);
    drawAll<PieRenderer>(world(), queue_);
    drawAll<ParticleRenderer>(world(), queue_);
}

} // namespace hibana
