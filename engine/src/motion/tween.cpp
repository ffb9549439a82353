#include "motion/tween_part.hpp"

namespace hibana {
namespace {

using detail::TweenPart;

double checked(double seconds) {
    if (std::isnan(seconds) || seconds < 0) {
        throw Error("a tween's times must be zero or more, but one is ", seconds);
    }
    return seconds;
}

} // namespace

Tween::Tween(std::unique_ptr<TweenPart> part) : part_(std::move(part)) {}
Tween::Tween(Tween&& other) noexcept = default;
Tween& Tween::operator=(Tween&& other) noexcept = default;
Tween::~Tween() = default;

std::unique_ptr<TweenPart> Tween::take() {
    if (!part_) {
        throw Error("a Tween was used after it was moved; make a new one for each use");
    }
    return std::move(part_);
}

Tween Tween::change(Tether target, double seconds, Callback<void(float)> apply) {
    return Tween(std::make_unique<TweenPart>(std::move(target), checked(seconds), std::move(apply), true));
}

Tween Tween::pause(double seconds) {
    return change({}, seconds, [](float) {});
}

Tween Tween::call(Callback<void()> function) {
    return Tween(
        std::make_unique<TweenPart>(Tether(), 0, [function = std::move(function)](float) { function(); }, false));
}

Tween Tween::combine(std::vector<Tween> tweens, bool oneByOne) {
    std::vector<std::unique_ptr<TweenPart>> parts;
    parts.reserve(tweens.size());
    for (Tween& tween : tweens) {
        parts.push_back(tween.take());
    }
    return Tween(std::make_unique<TweenPart>(std::move(parts), oneByOne));
}

Tween Tween::ease(Easing curve) && {
    Tween changed(take());
    changed.part_->timing.curve = curve;
    return changed;
}

Tween Tween::delay(double seconds) && {
    Tween changed(take());
    changed.part_->timing.delay = checked(seconds);
    return changed;
}

Tween Tween::repeat(int plays) && {
    if (plays < 1 && plays != forever) {
        throw Error("a tween plays at least once, or Tween::forever, but not ", plays, " times");
    }
    Tween changed(take());
    if (plays == forever && changed.part_->length() == 0) {
        throw Error(
            "a tween that takes no time cannot repeat for ever; for a timer, repeat pause(seconds).then(function)");
    }
    changed.part_->timing.plays = plays;
    return changed;
}

Tween Tween::then(Tween next) && {
    Tween first(take());
    Tween list = first.part_->isPlainList() ? std::move(first) : sequence(std::move(first));
    list.part_->append(next.take());
    return list;
}

Tween Tween::yoyo() && {
    Tween changed(take());
    changed.part_->timing.yoyo = true;
    return changed;
}

} // namespace hibana
