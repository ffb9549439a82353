#pragma once

#include "art.hpp"

namespace arena {

/// The hero's picture: a flame that stands on its location, glows and trails embers.
class Spark : public Container {
public:
    Spark();

    [[nodiscard]] AnimatedSprite& body() const { return *body_; }

private:
    NodeRef<AnimatedSprite> body_;
};

} // namespace arena
