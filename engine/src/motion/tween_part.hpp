#pragma once

#include <hibana/motion/detail/activity.hpp>
#include <hibana/motion/tween.hpp>

namespace hibana::detail {

/// A tween, or a step of one. Its time can be moved both ways, and it shows each end that it passes.
class TweenPart {
public:
    /// Any time below zero does.
    static constexpr double beforeStart = -1;

    struct Timing {
        Easing curve = nullptr;
        double delay = 0;
        std::optional<int> plays{};
        bool yoyo = false;

        bool operator==(const Timing&) const = default;
    };

    /// A change. One that takes no time and is not `reversible` is a call.
    TweenPart(Tether target, double seconds, Callback<void(float)> apply, bool reversible);
    TweenPart(std::vector<std::unique_ptr<TweenPart>> children, bool oneByOne);

    Timing timing;

    /// Whether it is a sequence or a group with no timing of its own, so that a step can follow inside it.
    [[nodiscard]] bool isPlainList() const { return !apply_ && timing == Timing{}; }
    /// It starts when all the others have ended.
    void append(std::unique_ptr<TweenPart> child) { add(length_, std::move(child)); }
    [[nodiscard]] double length() const { return length_; }

    /// With its delay and all its plays; infinite if it never ends.
    [[nodiscard]] double totalLength() const { return timing.delay + length_ * playCount(); }
    /// Whether it changes things that have tethers, and all of those have gone.
    [[nodiscard]] bool isOrphaned() const { return hasTarget_ && !hasLivingTarget(); }
    /// It stops short once `run` is no longer live.
    void seek(double time, const Activity& run);

private:
    struct Child {
        double start = 0;
        std::unique_ptr<TweenPart> part;
    };

    void add(double start, std::unique_ptr<TweenPart> child);
    [[nodiscard]] double playCount() const;
    [[nodiscard]] bool hasLivingTarget() const;
    [[nodiscard]] bool runsBackwards(std::int64_t play) const { return timing.yoyo && play % 2 == 1; }
    void goToPlay(std::int64_t play, const Activity& run);
    /// `time` is within one play.
    void show(double time, const Activity& run);
    void showChildren(double time, bool forwards, const Activity& run);

    double length_ = 0;
    double shown_ = beforeStart;
    std::int64_t play_ = 0;
    Callback<void(float)> apply_;
    Tether target_;
    bool hasTarget_ = false;
    bool reversible_ = true;
    std::vector<Child> children_;
    /// The children before this one have ended.
    std::size_t firstOpen_ = 0;
};

} // namespace hibana::detail
