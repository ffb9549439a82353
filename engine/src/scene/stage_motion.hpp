#pragma once

#include <hibana/core/outside.hpp>
#include <hibana/core/services.hpp>
#include <hibana/motion/autoplayer.hpp>
#include <hibana/motion/coroutines.hpp>
#include <hibana/motion/tweens.hpp>

#include <algorithm>

namespace hibana {

/// All that goes on over frames in one scene.
class StageMotion : Pinned {
public:
    explicit StageMotion(Services& scope) : StageMotion(scope.get<Time>(), scope.get<Outside>()) {
        scope.provide(autoplayer_);
        scope.provide(tweens_);
        scope.provide(coroutines_);
    }

    /// Coroutines come last, so that one that waits for either of the others goes on in the same frame.
    void advance() {
        std::ranges::for_each(lists(), &detail::ActivityList::advance);
        beginNew();
    }
    void beginNew() { coroutineList_.beginNew(); }
    /// Returns whether it released any.
    bool dropEnded() { return std::ranges::count_if(lists(), &detail::ActivityList::dropEnded) > 0; }
    void endAll() { std::ranges::for_each(lists(), &detail::ActivityList::endAll); }

private:
    StageMotion(const Time& time, const Outside& outside)
        : playerList_(time), tweenList_(time), coroutineList_(time), coroutines_(coroutineList_, outside) {}

    std::array<detail::ActivityList*, 3> lists() { return {&playerList_, &tweenList_, &coroutineList_}; }

    detail::ActivityList playerList_;
    detail::ActivityList tweenList_;
    detail::ActivityList coroutineList_;
    Autoplayer autoplayer_{playerList_};
    Tweens tweens_{tweenList_};
    Coroutines coroutines_;
};

} // namespace hibana
