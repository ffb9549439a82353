#pragma once

#include <hibana/core/clock.hpp>
#include <hibana/core/function_ref.hpp>
#include <hibana/render/sprite_atlas.hpp>

namespace hibana {

/// Plays the clips of an atlas. The node and the component are fronts on it.
class Animator {
public:
    /// It shows nothing.
    Animator() = default;
    /// It plays the atlas's first clip, or the one named.
    Animator(SpriteAtlas atlas);
    Animator(SpriteAtlas atlas, std::string_view clip);

    /// Which time it follows.
    Clock clock = Clock::Game;

    /// Where its clips come from.
    [[nodiscard]] const SpriteAtlas& atlas() const { return atlas_; }
    /// Starts a clip, in its own loop mode unless one is given. If it is playing already it goes on, so this can be
    /// called in every frame. Throws if there is no such clip, listing those that there are.
    void play(std::string_view clip, std::optional<LoopMode> loop = {});
    void restart();
    [[nodiscard]] std::string_view clip() const { return clip_ != nullptr ? clip_->name : std::string_view(); }
    /// It has shown its last frame for that frame's time, and stays on it.
    [[nodiscard]] bool isFinished() const { return finished_; }

    /// 1 is the clip's own.
    [[nodiscard]] float speed() const { return speed_; }
    /// 0 pauses it. Throws if it is negative or not finite.
    void setSpeed(float speed);

    /// Counted within the clip.
    [[nodiscard]] int frame() const { return step_; }
    /// Throws if the clip has no such frame.
    void setFrame(int frame);
    /// Null if it has no clip.
    [[nodiscard]] const AtlasFrame* picture() const { return picture_; }

    /// Calls `entered` for each frame that it goes on to, which may change it. Whole laps within one call are left out.
    /// Returns whether it finished in this call.
    bool advance(double seconds, FunctionRef<void(int)> entered) {
        followAtlas();
        left_ -= seconds * static_cast<double>(speed_);
        return left_ <= timeSlack && !finished_ && clip_ != nullptr && catchUp(entered);
    }

private:
    /// After a hot reload, goes to the new clip of the same name.
    void followAtlas() {
        if (clip_ != nullptr && !atlas_.holds(clip_)) [[unlikely]] {
            findClipAgain();
        }
    }
    void findClipAgain();
    bool catchUp(FunctionRef<void(int)> entered);
    void skipLaps();
    /// Returns false at the end of the last pass.
    bool takeStep();
    void show(int step);

    /// Of the current frame.
    double left_ = 0;
    float speed_ = 1;
    int step_ = 0;
    const AtlasFrame* picture_ = nullptr;
    const AnimationClip* clip_ = nullptr;
    /// Not counting the current one. Empty if there is no end.
    std::optional<int> passesLeft_;
    std::optional<LoopMode> loop_;
    bool backwards_ = false;
    bool finished_ = false;
    SpriteAtlas atlas_;
};

} // namespace hibana
