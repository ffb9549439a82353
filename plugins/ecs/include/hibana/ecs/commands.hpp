#pragma once

#include <hibana/ecs/world.hpp>

namespace hibana {

/// Changes that wait until the running schedule is over, and are then made in order. One that concerns an entity that
/// is dead by then is dropped. It is a system parameter, for when other systems should not see a change yet.
class Commands {
public:
    /// The world must outlive it.
    explicit Commands(World& world) : world_(&world) {}

    /// Returns the entity's handle, which is not alive until the command has run.
    template <class... Components>
    Entity spawn(Components... components) const { // NOLINT(modernize-use-nodiscard): few callers need it
        const Entity entity = world_->storage_.reserve();
        run([entity, bundle = Bundle<Components...>(std::move(components)...)](World& world) mutable {
            if (parentIsGone(world, bundle)) {
                world.storage_.cancel(entity);
            } else {
                world.createAs(entity, std::move(bundle));
            }
        });
        return entity;
    }

    /// Queues `World::destroy`.
    void despawn(Entity entity) const {
        run([entity](World& world) { world.destroy(entity); });
    }

    /// Takes a component or a `Bundle`.
    template <class T>
    void add(Entity entity, T component) const {
        run([entity, component = std::move(component)](World& world) mutable {
            if (world.alive(entity) && !parentIsGone(world, component)) {
                world.add(entity, std::move(component));
            }
        });
    }

    /// Queues `World::remove`.
    template <class T>
    void remove(Entity entity) const {
        run([entity](World& world) { world.remove<T>(entity); });
    }

    /// Queues any other change.
    void run(Callback<void(World&)> command) const { world_->commands_.push_back(std::move(command)); }

private:
    template <class T>
    static bool parentIsGone([[maybe_unused]] const World& world, [[maybe_unused]] const T& argument) {
        if constexpr (detail::isBundle<T>) {
            return std::apply([&](const auto&... each) { return (parentIsGone(world, each) || ...); },
                              argument.components);
        } else if constexpr (std::same_as<T, Parent>) {
            return !world.alive(argument.entity);
        } else {
            return false;
        }
    }

    World* world_;
};

template <>
struct SystemParameter<Commands> {
    static Commands fetch(World& world) { return Commands(world); }
};

} // namespace hibana
