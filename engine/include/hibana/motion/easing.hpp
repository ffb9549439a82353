#pragma once

#include <hibana/core/angle.hpp>
#include <hibana/core/color.hpp>

namespace hibana {

/// Maps progress from 0 to 1 to the share of the way that has been gone, which may overshoot.
using Easing = float (*)(float);

/// The curves start slowly. `out<curve>` ends slowly instead, and `inOut<curve>` does both.
namespace easing {

/// From the gentlest to the sharpest; then `back`, which first draws back, and two that swing and bounce.
[[nodiscard]] float linear(float t);
[[nodiscard]] float sine(float t);
[[nodiscard]] float quad(float t);
[[nodiscard]] float cubic(float t);
[[nodiscard]] float quart(float t);
[[nodiscard]] float quint(float t);
[[nodiscard]] float expo(float t);
[[nodiscard]] float circ(float t);
[[nodiscard]] float back(float t);
[[nodiscard]] float elastic(float t);
[[nodiscard]] float bounce(float t);

/// The curve, backwards.
template <Easing Curve>
[[nodiscard]] float out(float t) {
    return 1 - Curve(1 - t);
}

/// The curve and then its `out`, each in half the time.
template <Easing Curve>
[[nodiscard]] float inOut(float t) {
    return t < 0.5f ? Curve(2 * t) / 2 : 1 - Curve(2 - 2 * t) / 2;
}

} // namespace easing

/// Exactly `from` at 0 and `to` at 1. An angle goes by its number, so it can turn more than half a circle.
template <class T>
    requires(!std::integral<T> && requires(T value) { value * 0.5f + value; })
[[nodiscard]] T blend(const T& from, const T& to, float share) {
    return from * (1 - share) + to * share;
}

/// Channel by channel.
[[nodiscard]] inline Color blend(const Color& from, const Color& to, float share) {
    return {blend(from.r, to.r, share), blend(from.g, to.g, share), blend(from.b, to.b, share),
            blend(from.a, to.a, share)};
}

/// A float, a vector, an angle, a colour, or a type of your own with `+` and `* float`.
template <class T>
concept Blendable = requires(const T& value) { blend(value, value, 0.5f); };

} // namespace hibana
