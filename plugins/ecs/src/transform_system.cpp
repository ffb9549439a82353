#include <hibana/ecs/transform_system.hpp>

#include <algorithm>
#include <functional>

namespace hibana {
namespace {

Transform between(const Transform& from, const Transform& to, float fraction) {
    return {from.location + (to.location - from.location) * fraction,
            from.angle + (to.angle - from.angle).wrapped() * fraction, from.scale + (to.scale - from.scale) * fraction};
}

Placement ownPlacement(const World& world, Entity entity) {
    const auto* transform = world.tryGet<Transform>(entity);
    Transform glide;
    if (const auto* motion = world.tryGet<Interpolated>(entity);
        transform != nullptr && motion != nullptr && motion->previous) {
        glide = between(*motion->previous, *transform, world.fixedFraction());
        transform = &glide;
    }
    return detail::ownPlacement(world.get<CreationOrder>(entity), transform, world.tryGet<ZIndex>(entity),
                                world.tryGet<Layer>(entity), world.tryGet<Visibility>(entity));
}

} // namespace

Affine worldTransform(const World& world, Entity entity) {
    if (!world.alive(entity)) {
        throw Error("worldTransform: ", entity, " is not alive");
    }
    Affine result;
    while (entity) {
        if (const auto* transform = world.tryGet<Transform>(entity)) {
            result = transform->affine() * result;
        }
        const auto* parent = world.tryGet<Parent>(entity);
        entity = parent != nullptr ? parent->entity : Entity{};
    }
    return result;
}

void teleport(World& world, Entity entity, Vec2 location) {
    world.get<Transform>(entity).location = location;
    if (auto* motion = world.tryGet<Interpolated>(entity)) {
        motion->previous.reset();
    }
}

void TransformSystem::update() {
    World& entities = world();
    entities.query<With<Placement>, Without<Parent, Children, Interpolated>>().each(
        [&entities](Entity entity) { entities.remove<Placement>(entity); });
    entities.query<With<Children>, Without<Parent>>().each([this](Entity root) { placeTree(root); });
    entities.query<With<Interpolated>, Without<Parent, Children>>().each([this](Entity alone) { placeTree(alone); });
}

void TransformSystem::placeTree(Entity root) {
    World& entities = world();
    constexpr std::uint64_t lastRank = (std::uint64_t{1} << detail::treeBits) - 1;
    std::uint64_t rank = 0;
    for (waiting_.assign(1, {root, nullptr, {}}); !waiting_.empty();) {
        const Waiting next = waiting_.back();
        waiting_.pop_back();

        Placement placement = ownPlacement(entities, next.entity);
        if (const Placement* parent = next.parent) {
            placement = {parent->key, parent->state * placement.state, parent->visible && placement.visible};
            placement.key.order = (placement.key.order & ~lastRank) | std::min(++rank, lastRank);
        }
        const Placement& stored = entities.add(next.entity, placement);

        if (const auto* children = entities.tryGet<Children>(next.entity)) {
            const auto first = std::ssize(waiting_);
            for (const Entity child : *children) {
                const auto* zIndex = entities.tryGet<const ZIndex>(child);
                waiting_.push_back({child,
                                    &stored,
                                    {zIndex != nullptr ? zIndex->value : 0, entities.get<CreationOrder>(child).value}});
            }
            // The last one waiting goes first.
            const std::span siblings(waiting_.begin() + first, waiting_.end());
            std::ranges::reverse(siblings);
            if (!std::ranges::is_sorted(siblings, std::greater(), &Waiting::depth)) {
                std::ranges::sort(siblings, std::greater(), &Waiting::depth);
            }
        }
    }
}

void InterpolationSystem::update() {
    world().query<Interpolated, const Transform>().each(
        [](Interpolated& motion, const Transform& transform) { motion.previous = transform; });
}

} // namespace hibana
