#pragma once

#include <hibana/ecs/field.hpp>
#include <hibana/ecs/world.hpp>

namespace hibana::imgui {

/// A world's entities, and the components of the one that is picked.
class EntityPanel {
public:
    void show(World& world, const FieldRegistry& fields);

private:
    void showComponent(World& world, TypeId type, const FieldRegistry& fields) const;

    std::vector<Entity> entities_;
    /// The world that `picked_` is of.
    LifetimeWatch world_;
    Entity picked_;
};

void showSystems(World& world);

} // namespace hibana::imgui
