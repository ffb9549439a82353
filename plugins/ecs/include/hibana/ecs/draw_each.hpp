#pragma once

#include <hibana/ecs/transform_system.hpp>

namespace hibana {

/// The loop of a render system. For each visible entity with a `Component`, it begins the entity's group and calls
/// `draw(const Component&, const RenderState&)`. Hierarchy, layer, depth, interpolation, trims, masks, targets and
/// shading are taken care of.
template <class Component, class Draw>
void drawEach(World& world, RenderQueue& queue, Draw draw) {
    const auto submit = [&](const Component& component, const Placement& placement, const Shading* shading) {
        if (placement.visible) {
            queue.beginGroup(placement.key, placement.scope);
            if (shading != nullptr) {
                queue.setShading(*shading);
            }
            draw(component, placement.state);
        }
    };
    world
        .query<const Component, CreationOrder, Optional<const Transform>, Optional<const ZIndex>, Optional<const Layer>,
               Optional<const Visibility>, Optional<const Shading>, Without<Placement>>()
        .each([&](const Component& component, CreationOrder order, const Transform* transform, const ZIndex* zIndex,
                  const Layer* layer, const Visibility* visibility, const Shading* shading) {
            Placement placement;
            detail::placeAlone(placement, order, transform, zIndex, layer, visibility);
            submit(component, placement, shading);
        });
    world.query<const Component, const Placement, Optional<const Shading>>().each(submit);
    queue.setScope({});
}

} // namespace hibana
