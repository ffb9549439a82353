#include <hibana/ecs/sprite_render_system.hpp>

namespace hibana {

void SpriteRenderSystem::update() {
    drawEach<SpriteRenderer>(world(), queue_, [&queue = queue_](const SpriteRenderer& sprite, const DrawState& state) {
        const Vec2 size = sprite.texture.size();
        queue.drawTexture(sprite.texture, state.transform.translated(-sprite.pivot * size), size,
                          sprite.tint.faded(state.opacity));
    });
}

} // namespace hibana
