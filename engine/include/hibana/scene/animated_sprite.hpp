#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/motion/animator.hpp>
#include <hibana/scene/sprite.hpp>

namespace hibana {

/// A node that plays the clips of an atlas. Its box is the untrimmed frame, unless it was given a size of its own.
class AnimatedSprite : public SpriteBase {
public:
    /// It plays the atlas's first clip, or the one named.
    explicit AnimatedSprite(SpriteAtlas atlas) : AnimatedSprite(Animator(std::move(atlas))) {}
    AnimatedSprite(SpriteAtlas atlas, std::string_view clip) : AnimatedSprite(Animator(std::move(atlas), clip)) {}

    /// It went on to this frame of its clip.
    Signal<int> frameEntered;
    /// Gives the clip's name.
    Signal<const std::string&> finished;

    /// See `Animator::play`.
    void play(std::string_view clip, std::optional<LoopMode> loop = {});
    /// For its speed, clock and frame.
    [[nodiscard]] Animator& animator() { return animator_; }

    void onDraw(RenderQueue& queue, const RenderState& state) override;
    [[nodiscard]] std::optional<Rect> drawnArea() const override { return box(); }

private:
    explicit AnimatedSprite(Animator animator);

    void advance(const Time& time);
    void fitPicture();

    Animator animator_;
    /// Of the picture that the box was last fitted to.
    Vec2 fitted_{};
};

} // namespace hibana
