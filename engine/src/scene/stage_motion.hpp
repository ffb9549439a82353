#pragma once

#include <hibana/core/services.hpp>
#include <hibana/motion/autoplayer.hpp>
#include <hibana/motion/coroutines.hpp>
#include <hibana/motion/tweens.hpp>

namespace hibana {

/// All that goes on over frames in one scene.
class StageMotion : Pinned {
public:
    explicit StageMotion(Services& scope) : StageMotion(scope.get<Time>()) {
        scope.provide(autoplayer_);
        scope.provide(tweens_);
        scope.provide(coroutines_);
    }

    /// Coroutines come last, so that one that waits for either of the others goes on in the same frame.
    void advance() { forEachList(&detail::ActivityList::advance); }
    void dropEnded() { forEachList(&detail::ActivityList::dropEnded); }
    void endAll() { forEachList(&detail::ActivityList::endAll); }

private:
    explicit StageMotion(const Time& time) : playerList_(time), tweenList_(time), coroutineList_(time) {}

    void forEachList(void (detail::ActivityList::*call)()) {
        for (detail::ActivityList* list : {&playerList_, &tweenList_, &coroutineList_}) {
            (list->*call)();
        }
    }

    detail::ActivityList playerList_;
    detail::ActivityList tweenList_;
    detail::ActivityList coroutineList_;
    Autoplayer autoplayer_{playerList_};
    Tweens tweens_{tweenList_};
    Coroutines coroutines_{coroutineList_};
};

} // namespace hibana
