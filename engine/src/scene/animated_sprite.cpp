#include <hibana/motion/autoplayer.hpp>
#include <hibana/scene/animated_sprite.hpp>

namespace hibana {

AnimatedSprite::AnimatedSprite(Animator animator) : animator_(std::move(animator)) {
    fitPicture();
    services().get<Autoplayer>().add(this, [this](const Time& time) { advance(time); });
}

void AnimatedSprite::play(std::string_view clip, std::optional<LoopMode> loop) {
    animator_.play(clip, loop);
    fitPicture();
}

void AnimatedSprite::advance(const Time& time) {
    const bool ended = animator_.advance(deltaOf(time, animator_.clock), [this](int frame) {
        if (lifetime().alive()) {
            frameEntered.emit(frame);
        }
    });
    fitPicture();
    if (ended && lifetime().alive()) {
        finished.emit(std::string(animator_.clip()));
    }
}

void AnimatedSprite::fitPicture() {
    const AtlasFrame* picture = animator_.picture();
    if (picture != nullptr && picture->size != fitted_ && std::exchange(fitted_, picture->size) == size()) {
        setSize(fitted_);
    }
}

void AnimatedSprite::onDraw(RenderQueue& queue, const RenderState& state) {
    if (const AtlasFrame* picture = animator_.picture()) {
        applyShading(queue);
        picture->draw(queue, flipped(state).scaled(size() / picture->size), tint().faded(state.opacity));
    }
}

} // namespace hibana
