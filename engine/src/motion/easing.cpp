#include <hibana/motion/easing.hpp>

namespace hibana::easing {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

} // namespace

float linear(float t) { return t; }

float sine(float t) { return 1 - std::cos(t * pi / 2); }

float quad(float t) { return t * t; }

float cubic(float t) { return t * t * t; }

float quart(float t) { return quad(quad(t)); }

float quint(float t) { return quart(t) * t; }

float expo(float t) { return (std::exp2(10 * t) - 1) / 1023; }

float circ(float t) { return 1 - std::sqrt(std::fmax(1 - t * t, 0.f)); }

float back(float t) {
    constexpr float tenPercentOver = 1.70158f;
    return t * t * (t + tenPercentOver * (t - 1));
}

float elastic(float t) {
    constexpr float period = 0.3f;
    return expo(t) * std::cos((1 - t) * 2 * pi / period);
}

float bounce(float t) {
    // Backwards, it is a ball that falls for one unit of time, and then hops three times, each half as long as the
    // last.
    float time = (1 - t) * 2.75f;
    float halfHop = 1;
    while (time > halfHop && halfHop > 0.125f) {
        time -= 1.5f * halfHop;
        halfHop /= 2;
    }
    return halfHop * halfHop - time * time;
}

} // namespace hibana::easing
