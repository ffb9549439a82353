#include <hibana/core/error.hpp>
#include <hibana/motion/animator.hpp>

#include <numeric>

namespace hibana {

Animator::Animator(SpriteAtlas atlas) : atlas_(std::move(atlas)) {
    if (!atlas_.clips().empty()) {
        play(atlas_.clips()[0].name);
    }
}

Animator::Animator(SpriteAtlas atlas, std::string_view clip) : atlas_(std::move(atlas)) { play(clip); }

void Animator::play(std::string_view clip, std::optional<LoopMode> loop) {
    if (clip_ == nullptr || clip_->name != clip || loop != loop_ || finished_) {
        clip_ = &atlas_.clip(clip);
        loop_ = loop;
        restart();
    }
}

void Animator::findClipAgain() {
    clip_ = &atlas_.clip(clip_->name);
    const int last = static_cast<int>(clip_->frames.size()) - 1;
    left_ = 0;
    show(finished_ && !backwards_ ? last : std::min(step_, last));
}

void Animator::restart() {
    followAtlas();
    if (clip_ == nullptr) {
        return;
    }
    const int ownPasses = loop_ ? 0 : clip_->passes;
    const int passes = loop_.value_or(clip_->loop) == LoopMode::Once ? 1 : ownPasses;
    passesLeft_ = passes > 0 ? std::optional(passes - 1) : std::nullopt;
    backwards_ = false;
    setFrame(0);
}

void Animator::setSpeed(float speed) {
    if (!std::isfinite(speed) || speed < 0) {
        throw Error("an animation's speed must be zero or more, but it is ", speed);
    }
    speed_ = speed;
}

void Animator::setFrame(int frame) {
    followAtlas();
    if (clip_ == nullptr || frame < 0 || frame >= std::ssize(clip_->frames)) {
        throw Error("the clip \"", clip(), "\" has no frame ", frame);
    }
    left_ = 0;
    finished_ = false;
    show(frame);
}

void Animator::show(int step) {
    step_ = step;
    picture_ = &atlas_.frames()[static_cast<std::size_t>(clip_->frames[static_cast<std::size_t>(step)])];
    left_ += static_cast<double>(clip_->seconds[static_cast<std::size_t>(step)]);
}

bool Animator::takeStep() {
    const int last = static_cast<int>(clip_->frames.size()) - 1;
    if (step_ != (backwards_ ? 0 : last)) {
        show(step_ + (backwards_ ? -1 : 1));
        return true;
    }
    if (passesLeft_ && (*passesLeft_)-- == 0) {
        passesLeft_ = 0;
        return false;
    }
    if (loop_.value_or(clip_->loop) == LoopMode::PingPong && last > 0) {
        backwards_ = !backwards_;
        show(backwards_ ? last - 1 : 1);
    } else {
        show(0);
    }
    return true;
}

void Animator::skipLaps() {
    const std::vector<float>& seconds = clip_->seconds;
    const bool returns = loop_.value_or(clip_->loop) == LoopMode::PingPong && seconds.size() > 1;
    const double sum = std::accumulate(seconds.begin(), seconds.end(), 0.0);
    const double lap = returns ? 2 * sum - static_cast<double>(seconds.front() + seconds.back()) : sum;
    if (!passesLeft_) {
        left_ = -std::fmod(-left_, lap);
        return;
    }
    const int passesInLap = returns ? 2 : 1;
    const int mostLaps = *passesLeft_ / passesInLap;
    const auto laps = static_cast<int>(std::fmin(-left_ / lap, mostLaps));
    *passesLeft_ -= laps * passesInLap;
    left_ += laps * lap;
}

bool Animator::catchUp(FunctionRef<void(int)> entered) {
    if (-left_ > static_cast<double>(clip_->seconds[static_cast<std::size_t>(step_)])) {
        skipLaps();
    }
    // A frame may be shorter than the slack, and must still end the loop.
    do {
        if (!takeStep()) {
            finished_ = true;
            return true;
        }
        entered(step_);
    } while (clip_ != nullptr && !finished_ &&
             left_ <= std::fmin(timeSlack, clip_->seconds[static_cast<std::size_t>(step_)] / 2));
    return false;
}

} // namespace hibana
