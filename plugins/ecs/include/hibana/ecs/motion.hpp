#pragma once

#include <hibana/ecs/world.hpp>
#include <hibana/motion/animator.hpp>
#include <hibana/motion/particles.hpp>
#include <hibana/motion/tween.hpp>
#include <hibana/render/flip.hpp>

// Coroutines, tweens, sprite animation and particles for entities.

namespace hibana {

/// Makes the entity the owner of a coroutine, a tween or a sound.
[[nodiscard]] Tether tetherTo(const Entities& world, Entity entity);

/// A tween of a component's field, from the value that it finds when its turn comes. It counts the entity as gone while
/// that lacks the component. Throws if it does now.
template <class Component, Blendable T>
Tween tweenOf(Entities& world, Entity entity, T Component::* field, std::type_identity_t<T> value, double seconds) {
    static_cast<void>(world.get<const Component>(entity));
    const Tether::Check hasComponent = [](const void* keeper, std::uint64_t key) {
        return static_cast<const Entities*>(keeper)->has<Component>(std::bit_cast<Entity>(key));
    };
    return Tween::to(
        value, seconds, [&world, entity, field] { return world.get<const Component>(entity).*field; },
        [&world, entity, field](const T& next) { world.get<Component>(entity).*field = next; },
        Tether(world, std::bit_cast<std::uint64_t>(entity), hasComponent));
}

/// Plays and draws the clips of an atlas.
struct AnimationRenderer {
    Animator animator{};
    Color tint{};
    /// The point that sits at the entity's location, as a fraction of the untrimmed frame. Top left by default.
    Vec2 pivot{};
    Flip flip{};
};

/// Emits and draws particles around the entity's origin.
struct ParticleRenderer {
    Particles particles{};
};

// World events.

/// An `AnimationRenderer` went on to a frame.
struct AnimationFrameEntered {
    Entity entity{};
    /// Counted within the clip.
    int frame = 0;
};
/// An `AnimationRenderer` ended a clip that does not loop.
struct AnimationFinished {
    Entity entity{};
};
/// A `ParticleRenderer` has stopped emitting, and its last particle has gone.
struct ParticlesFinished {
    Entity entity{};
};

/// Moves animations and particles on, last in the `Update` schedule. Every scene's world has one.
class MotionSystem : public GameSystem {
public:
    /// For the container.
    explicit MotionSystem(Time& time) : time_(time) {}

    [[nodiscard]] std::string name() const override { return "Motion"; }
    [[nodiscard]] int priority() const override { return 1000; }
    void update() override;

private:
    const Time& time_;
};

} // namespace hibana
