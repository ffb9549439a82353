#pragma once

#include <hibana/core/callback.hpp>
#include <hibana/motion/detail/activity.hpp>

namespace hibana {

/// Moves on what plays by itself, such as an animated sprite, just before a scene's tweens. A node that uses it leaves
/// `onUpdate` to its subclasses.
class Autoplayer : Pinned {
public:
    /// For the scene, which owns the list.
    explicit Autoplayer(detail::ActivityList& list) : list_(list) {}

    /// Calls it in each frame from the next on, until its owner goes.
    void add(Tether owner, Callback<void(const Time&)> advance);

private:
    detail::ActivityList& list_;
};

} // namespace hibana
