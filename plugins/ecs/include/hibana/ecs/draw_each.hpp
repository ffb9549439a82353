#pragma once

#include <hibana/ecs/transform_system.hpp>
#include <hibana/render/render_queue.hpp>

namespace hibana {

/// The loop of a render system. For each visible entity with a `Component`, it begins the entity's group and calls
/// `draw(const Component&, const DrawState&)`. Hierarchy, layer, depth and interpolation are taken care of.
template <class Component, class Draw>
void drawEach(World& world, RenderQueue& queue, Draw draw) {
    const auto submit = [&](const Component& component, const Placement& placement) {
        if (placement.visible) {
            queue.beginGroup(placement.key);
            draw(component, placement.state);
        }
    };
    world
        .query<const Component, CreationOrder, Optional<const Transform>, Optional<const ZIndex>, Optional<const Layer>,
               Optional<const Visibility>, Without<Placement>>()
        .each([&](const Component& component, CreationOrder order, const Transform* transform, const ZIndex* zIndex,
                  const Layer* layer, const Visibility* visibility) {
            Placement placement;
            detail::placeAlone(placement, order, transform, zIndex, layer, visibility);
            submit(component, placement);
        });
    world.query<const Component, const Placement>().each(submit);
}

} // namespace hibana
