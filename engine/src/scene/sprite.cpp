#include <hibana/render/render_queue.hpp>
#include <hibana/scene/sprite.hpp>

namespace hibana {

void Sprite::setTexture(Texture texture) {
    if (size() == texture_.size()) {
        setSize(texture.size());
    }
    texture_ = std::move(texture);
}

void Sprite::onDraw(RenderQueue& queue, const DrawState& state) {
    queue.drawTexture(texture_, state.transform, size(), tint_.faded(state.opacity));
}

} // namespace hibana
