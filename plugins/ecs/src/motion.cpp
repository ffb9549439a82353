#include <hibana/ecs/motion.hpp>
#include <hibana/ecs/transform_system.hpp>

namespace hibana {

Tether tetherTo(const Entities& world, Entity entity) {
    return {world, std::bit_cast<std::uint64_t>(entity), [](const void* keeper, std::uint64_t key) {
                return static_cast<const Entities*>(keeper)->alive(std::bit_cast<Entity>(key));
            }};
}

void MotionSystem::update() {
    World& entities = world();
    entities.query<AnimationRenderer>().each([&](Entity entity, AnimationRenderer& renderer) {
        const auto entered = [&](int frame) { entities.emit(AnimationFrameEntered{entity, frame}); };
        if (renderer.animator.advance(deltaOf(time_, renderer.animator.clock), entered)) {
            entities.emit(AnimationFinished{entity});
        }
    });
    entities.query<ParticleRenderer>().each([&](Entity entity, ParticleRenderer& renderer) {
        if (renderer.particles.advance(deltaOf(time_, renderer.particles.effect().clock),
                                       worldTransform(entities, entity))) {
            entities.emit(ParticlesFinished{entity});
        }
    });
}

} // namespace hibana
