#include <hibana/core/random.hpp>
#include <hibana/motion/autoplayer.hpp>
#include <hibana/scene/particle_emitter.hpp>

namespace hibana {

ParticleEmitter::ParticleEmitter(ParticleEffect effect) : particles_(std::move(effect)) {
    services().get<Autoplayer>().add(this, [this](const Time& time) {
        if (particles_.advance(deltaOf(time, particles_.effect().clock), worldTransform())) {
            finished.emit();
        }
    });
}

void ParticleEmitter::onDraw(RenderQueue& queue, const RenderState& state) {
    applyShading(queue);
    particles_.draw(queue, state.transform, state.opacity);
}

NodeRef<ParticleEmitter> emitOnce(Node& parent, Vec2 location, ParticleEffect effect) {
    effect.seed = parent.services().get<Random>().next();
    NodeRef<ParticleEmitter> emitter = parent.add<ParticleEmitter>(std::move(effect));
    emitter->setLocation(location);
    emitter->finished.connect([&node = *emitter] { node.destroy(); });
    return emitter;
}

} // namespace hibana
