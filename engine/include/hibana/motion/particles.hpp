#pragma once

#include <hibana/core/affine.hpp>
#include <hibana/motion/particle_effect.hpp>

namespace hibana {

class RenderQueue;

/// An effect under way. The node and the component are fronts on it.
class Particles {
public:
    /// Throws for a number that is not finite, a negative rate, count or time, a lifetime or duration below a
    /// millisecond, no size or colour, or a cap past `largestCap`.
    Particles(ParticleEffect effect = {});

    /// The one that it emits by.
    [[nodiscard]] const ParticleEffect& effect() const { return effect_; }
    /// Those that live take on the new look and gravity. Throws as the constructor does.
    void setEffect(ParticleEffect effect);

    /// Makes that many more in the next update, even while it is stopped.
    void burst(int count) { wanted_ += count > 0 ? count : 0; }
    /// Makes no more until `start`. Those that live go on.
    void stop() { stopped_ = true; }
    /// Emits from the start of the effect.
    void start();
    void clear() { particles_.clear(); }

    /// Of living particles.
    [[nodiscard]] std::size_t count() const { return particles_.size(); }
    /// None lives, and none is to come.
    [[nodiscard]] bool isFinished() const { return particles_.empty() && wanted_ == 0 && !isEmitting(); }

    /// `transform` reaches from the emitter to its layer, in both. Returns whether it has finished since the last call.
    bool advance(double seconds, const Affine& transform);
    void draw(RenderQueue& queue, const Affine& transform, float opacity) const;

private:
    /// Its place follows from its age, so the path is the same at any frame rate.
    struct Particle {
        Vec2 origin;
        Vec2 velocity;
        float age;
        /// One over its lifetime.
        float ageing;
        Angle angle;
        Angle spin;
    };

    /// The stretch of time that one update covers, and the emitter's way through it.
    struct Stretch {
        double seconds = 0;
        Affine transform{};
        Vec2 motion{};
    };

    [[nodiscard]] bool isEmitting() const;
    void age(float seconds);
    void emit(const Stretch& stretch);
    /// Emits for the effect's time from `elapsed_` to `end`, which is `behind` seconds before the update ends.
    void emitUntil(double end, double behind, const Stretch& stretch);
    /// The first is of that age, and each next one `gap` older.
    void spawn(double count, double age, double gap, const Stretch& stretch);
    [[nodiscard]] Vec2 pickPlace();
    /// From 0 up to 1.
    [[nodiscard]] float random();

    ParticleEffect effect_;
    /// Oldest first.
    std::vector<Particle> particles_;
    /// The tint at equal steps of a life.
    std::vector<Rgba> tints_;
    std::uint64_t randomState_;
    double elapsed_ = 0;
    std::int64_t wanted_ = 0;
    std::optional<Vec2> lastOrigin_;
    bool stopped_ = false;
    bool finishTold_ = false;
};

} // namespace hibana
