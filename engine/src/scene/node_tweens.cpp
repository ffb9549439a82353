#include <hibana/scene/node_tweens.hpp>

namespace hibana {

Tween moveTo(const NodeRef<Node>& node, Vec2 location, double seconds) {
    return tweenOf(*node, &Node::location, &Node::setLocation, location, seconds);
}

Tween scaleTo(const NodeRef<Node>& node, Vec2 scale, double seconds) {
    void (Node::* const setScale)(Vec2) = &Node::setScale;
    return tweenOf(*node, &Node::scale, setScale, scale, seconds);
}

Tween turnTo(const NodeRef<Node>& node, Angle angle, double seconds) {
    return tweenOf(*node, &Node::angle, &Node::setAngle, angle, seconds);
}

Tween fadeTo(const NodeRef<Node>& node, float opacity, double seconds) {
    return tweenOf(*node, &Node::opacity, &Node::setOpacity, opacity, seconds);
}

Tween tintTo(const NodeRef<Sprite>& sprite, Color tint, double seconds) {
    return tweenOf(*sprite, &Sprite::tint, &Sprite::setTint, tint, seconds);
}

} // namespace hibana
