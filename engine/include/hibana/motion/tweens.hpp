#pragma once

#include <hibana/motion/detail/activity.hpp>
#include <hibana/motion/tween.hpp>
#include <hibana/motion/waits.hpp>

namespace hibana {

class TweenRun;

/// A handle to a tween that was played. Dropping it leaves that playing, and awaiting it waits until that has ended.
/// Each call is safe anywhere, and does nothing once it has ended.
class TweenHandle {
public:
    TweenHandle() = default;

    /// Also while it is paused.
    [[nodiscard]] bool isPlaying() const;
    /// Leaves the values where they are.
    void stop() const;
    /// Goes to the end now, through every step on the way. One that has no end stops.
    void finish() const;
    void setPaused(bool paused) const;

    auto operator co_await() const {
        return detail::ConditionWait([handle = *this] { return !handle.isPlaying(); });
    }

private:
    friend class Tweens;

    std::shared_ptr<TweenRun> run_;
};

/// Plays tweens. Each scene has one, which freezes and ends with it. App-wide services get one that lasts as long as
/// the app.
class Tweens : Pinned {
public:
    /// For the scene, which owns the list.
    explicit Tweens(detail::ActivityList& list) : list_(list) {}

    /// Shows its start now, and goes on in the next frame. It ends early once all the nodes and entities that it
    /// changes have gone.
    TweenHandle play(Tween tween, Clock clock = Clock::Game) { return play({}, std::move(tween), clock); }
    /// The same, and it ends with its owner.
    TweenHandle play(Tether owner, Tween tween, Clock clock = Clock::Game);
    void stopAll() { list_.endAll(); }
    [[nodiscard]] std::size_t count() const { return list_.count(); }

private:
    detail::ActivityList& list_;
};

} // namespace hibana
