#pragma once

#include <hibana/motion/tween.hpp>
#include <hibana/scene/sprite.hpp>

// Tweens of a node's properties. Each starts from the value that it finds when its turn comes.

namespace hibana {

/// For any property with a getter and a setter, as in `tweenOf(*bar, &ProgressBar::value, &ProgressBar::setValue, 1,
/// 0.5)`.
template <std::derived_from<Node> N, class Get, class Set>
Tween tweenOf(N& node, Get get, Set set, std::decay_t<std::invoke_result_t<Get, N&>> value, double seconds) {
    return Tween::to(
        value, seconds, [&node, get] { return (node.*get)(); }, [&node, set](auto next) { (node.*set)(next); }, node);
}

/// Each goes from the value that it finds when its turn comes, and ends with the node.
Tween moveTo(const NodeRef<Node>& node, Vec2 location, double seconds);
Tween scaleTo(const NodeRef<Node>& node, Vec2 scale, double seconds);
Tween turnTo(const NodeRef<Node>& node, Angle angle, double seconds);
Tween fadeTo(const NodeRef<Node>& node, float opacity, double seconds);
Tween tintTo(const NodeRef<Sprite>& sprite, Color tint, double seconds);

} // namespace hibana
