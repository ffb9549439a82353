#pragma once

#include <hibana/core/signal.hpp>
#include <hibana/motion/particles.hpp>
#include <hibana/scene/drawable.hpp>

namespace hibana {

/// A node that emits particles around its origin.
class ParticleEmitter : public Drawable {
public:
    /// It starts at once.
    explicit ParticleEmitter(ParticleEffect effect);

    /// The last particle has died, and none is to come.
    Signal<> finished;

    /// For bursts, stopping and counting.
    [[nodiscard]] Particles& particles() { return particles_; }

    void onDraw(RenderQueue& queue, const RenderState& state) override;

private:
    Particles particles_;
};

/// Adds an emitter for one explosion or puff. It takes its seed from the app's `Random`, and destroys itself when it
/// has finished.
NodeRef<ParticleEmitter> emitOnce(Node& parent, Vec2 location, ParticleEffect effect);

} // namespace hibana
