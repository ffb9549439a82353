#include "motion/tween_part.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <ranges>

namespace hibana::detail {
namespace {

/// Of a tween so short that more fit in a frame, the earlier plays are left out.
constexpr std::int64_t mostPlaysAtOnce = 1000;

} // namespace

TweenPart::TweenPart(Tether target, double seconds, Callback<void(float)> apply, bool reversible)
    : length_(seconds), apply_(std::move(apply)), target_(std::move(target)), hasTarget_(target_.isTied()),
      reversible_(reversible) {}

TweenPart::TweenPart(std::vector<std::unique_ptr<TweenPart>> children, bool oneByOne) {
    // In a group, the one that ends last has the last word, however long the frames are.
    std::multimap<double, std::unique_ptr<TweenPart>> ordered;
    for (std::unique_ptr<TweenPart>& child : children) {
        const double rank = oneByOne ? 0 : child->totalLength();
        ordered.emplace(rank, std::move(child));
    }
    for (auto& [rank, child] : ordered) {
        add(oneByOne ? length_ : 0, std::move(child));
    }
}

void TweenPart::add(double start, std::unique_ptr<TweenPart> child) {
    length_ = std::max(length_, start + child->totalLength());
    hasTarget_ = hasTarget_ || child->hasTarget_;
    children_.push_back({start, std::move(child)});
}

double TweenPart::playCount() const {
    const int plays = timing.plays.value_or(timing.yoyo ? 2 : 1);
    return plays != Tween::forever ? plays : std::numeric_limits<double>::infinity();
}

bool TweenPart::hasLivingTarget() const {
    return apply_ ? hasTarget_ && target_.holds()
                  : std::ranges::any_of(children_, [](const Child& child) { return child.part->hasLivingTarget(); });
}

void TweenPart::seek(double time, const Activity& run) {
    time -= timing.delay;
    if (time < -timeSlack) {
        goToPlay(0, run);
        show(beforeStart, run);
        return;
    }
    const double last = playCount() - 1;
    const double due = length_ > 0 ? std::max(time, 0.0) / length_ : last;
    const auto play = static_cast<std::int64_t>(std::min({due, last, 1e18}));
    goToPlay(play, run);
    double into = std::max(play > 0 ? time - static_cast<double>(play) * length_ : time, 0.0);
    into = into >= length_ - timeSlack ? length_ : into;
    show(runsBackwards(play) ? length_ - into : into, run);
}

void TweenPart::goToPlay(std::int64_t play, const Activity& run) {
    if (play == play_) {
        return;
    }
    const bool onwards = play > play_;
    play_ = std::clamp(play_, play - mostPlaysAtOnce, play + mostPlaysAtOnce);
    for (; play_ != play; play_ += onwards ? 1 : -1) {
        show(onwards != runsBackwards(play_) ? length_ : beforeStart, run);
        if (!timing.yoyo) {
            show(onwards ? beforeStart : length_, run);
        }
    }
}

void TweenPart::show(double time, const Activity& run) {
    const double before = std::exchange(shown_, time);
    if (time == before || !run.isLive()) {
        return;
    }
    float share = time < length_ ? 0 : 1;
    const bool underWay = time > 0 && time < length_ && std::isfinite(length_);
    if (underWay) {
        share = static_cast<float>(time / length_);
        share = timing.curve != nullptr ? timing.curve(share) : share;
    }
    if (!apply_) {
        const bool bent = underWay && timing.curve != nullptr;
        showChildren(bent ? std::fmax(static_cast<double>(share) * length_, 0.0) : time,
                     time > before && timing.curve == nullptr, run);
    } else if (target_.holds() && (reversible_ || time >= 0)) {
        apply_(share);
    }
}

void TweenPart::showChildren(double time, bool forwards, const Activity& run) {
    if (!forwards) {
        // Later steps are undone first, so that earlier ones have the last word.
        for (const Child& child : std::views::reverse(children_)) {
            if (time - child.start < child.part->totalLength()) {
                child.part->seek(time - child.start, run);
            }
        }
        firstOpen_ = 0;
    }
    for (std::size_t i = firstOpen_; i < children_.size() && children_[i].start <= time + timeSlack; ++i) {
        const auto& [start, part] = children_[i];
        part->seek(time - start, run);
        firstOpen_ += i == firstOpen_ && time - start >= part->totalLength() ? 1U : 0U;
    }
}

} // namespace hibana::detail
