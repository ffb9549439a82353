#pragma once

#include <hibana/core/angle.hpp>
#include <hibana/core/clock.hpp>
#include <hibana/core/color.hpp>
#include <hibana/render/texture.hpp>

#include <variant>
#include <vector>

namespace hibana {

/// Each particle gets a number between the two, at random. One number stands for itself.
template <class T>
struct Between {
    Between(T both = {}) : low(both), high(both) {}
    Between(T lowest, T highest) : low(lowest), high(highest) {}

    /// Both ends are included.
    T low;
    T high;
};

/// Where particles start, around the emitter's origin.
namespace emitterShapes {

/// All start at the emitter's origin.
struct Point {};
/// With `inner` at `radius`, its edge alone.
struct Circle {
    float radius = 0;
    float inner = 0;
};
/// With a side of zero, a line.
struct Box {
    Vec2 size{};
};

} // namespace emitterShapes

/// Many particles at once.
struct Burst {
    int count = 0;
    /// Seconds into the effect.
    float time = 0;
};

/// What an emitter makes. Times are in seconds.
struct ParticleEffect {
    static constexpr int largestCap = 1 << 22;

    /// With none, each is a disc.
    Texture texture{};

    /// Particles a second.
    float rate = 0;
    std::vector<Burst> bursts{};
    /// How long it emits. With none, for ever if it has a rate, and else until its last burst.
    std::optional<float> duration{};
    /// It starts again after its duration.
    bool loops = false;
    std::variant<emitterShapes::Point, emitterShapes::Circle, emitterShapes::Box> shape{};

    /// In seconds, and units a second.
    Between<float> lifetime{1};
    Between<float> speed{100};
    Between<Angle> direction{0_deg, 360_deg};
    /// Counts the direction from the line that leads from the emitter's origin to the particle.
    bool outward = false;
    Vec2 gravity{};
    Between<Angle> angle{};
    /// In a second.
    Between<Angle> spin{};

    /// The width in pixels and the tint over a life, at equal steps from birth to death.
    std::vector<float> sizes{8};
    std::vector<Color> colors{Color{}};

    /// Particles move with their emitter. Otherwise they stay behind in its layer.
    bool attached = false;
    /// The same seed and the same frames give the same particles.
    std::uint64_t seed = 1;
    /// No more are made while this many live.
    int cap = 200'000;
    Clock clock = Clock::Game;
};

} // namespace hibana
