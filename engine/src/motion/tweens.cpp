#include "motion/tween_part.hpp"

#include <hibana/motion/tweens.hpp>

namespace hibana {

class TweenRun final : public detail::Activity {
public:
    TweenRun(Tether owner, std::unique_ptr<detail::TweenPart> part, Clock clock)
        : Activity(std::move(owner)), length_(part->totalLength()), part_(std::move(part)), clock_(clock) {}

    bool paused = false;

    void goTo(double time) {
        perform([&] {
            if (part_->isOrphaned()) {
                end();
                return;
            }
            time_ = time >= length_ - timeSlack ? length_ : time;
            part_->seek(time_, *this);
            if (std::exchange(finishing_, false) && std::isfinite(length_)) {
                part_->seek(time_ = length_, *this);
            }
            if (time_ == length_) {
                end();
            }
        });
    }

    void finish() {
        finishing_ = true; // In case this is called by one of its own steps.
        if (std::isfinite(length_)) {
            goTo(length_);
        } else {
            end();
        }
    }

private:
    void advance(const Time& time) override { goTo(time_ + (paused ? 0 : static_cast<double>(deltaOf(time, clock_)))); }
    void release() override { part_.reset(); }

    double time_ = 0;
    double length_;
    std::unique_ptr<detail::TweenPart> part_;
    Clock clock_;
    bool finishing_ = false;
};

bool TweenHandle::isPlaying() const { return run_ && run_->isLive(); }

void TweenHandle::stop() const {
    if (const std::shared_ptr<TweenRun> run = run_) {
        run->end();
    }
}

void TweenHandle::finish() const {
    if (const std::shared_ptr<TweenRun> run = run_) {
        run->finish();
    }
}

void TweenHandle::setPaused(bool paused) const {
    if (run_) {
        run_->paused = paused;
    }
}

TweenHandle Tweens::play(Tether owner, Tween tween, Clock clock) {
    TweenHandle handle;
    handle.run_ = std::make_shared<TweenRun>(std::move(owner), tween.take(), clock);
    list_.add(handle.run_);
    handle.run_->goTo(0);
    return handle;
}

} // namespace hibana
