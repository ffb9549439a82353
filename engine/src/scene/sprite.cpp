#include <hibana/scene/sprite.hpp>

namespace hibana {

void Sprite::setTexture(Texture texture) {
    texture_ = std::move(texture);
    if (fitsTexture_) {
        setSize(texture_.size());
    }
}

void Sprite::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    queue.drawTexture(texture_, flipped(state), size(), tint().faded(state.opacity));
}

void NineSliceSprite::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    drawNineSlice(queue, texture(), borders_, flipped(state), size(), tint().faded(state.opacity));
}

void PieSprite::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    drawPie(queue, texture(), slice_, flipped(state), size(), tint().faded(state.opacity));
}

void WarpedSprite::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    drawWarped(queue, texture(), corners_.flipped(flip()), state.transform, tint().faded(state.opacity));
}

} // namespace hibana
