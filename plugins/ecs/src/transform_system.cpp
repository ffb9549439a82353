#include <hibana/ecs/transform_system.hpp>

#include <algorithm>
#include <functional>

namespace hibana {
namespace {

Transform between(const Transform& from, const Transform& to, float fraction) {
    return {from.location + (to.location - from.location) * fraction,
            from.angle + (to.angle - from.angle).wrapped() * fraction, from.scale + (to.scale - from.scale) * fraction};
}

/// The entity's `Placement`, set as if it had no parent.
Placement& placeAlone(World& world, Entity entity) {
    const auto* transform = world.tryGet<const Transform>(entity);
    Transform glide;
    if (const auto* motion = world.tryGet<const Interpolated>(entity);
        transform != nullptr && motion != nullptr && motion->previous) {
        glide = between(*motion->previous, *transform, world.fixedFraction());
        transform = &glide;
    }
    auto* placement = world.tryGet<Placement>(entity);
    placement = placement != nullptr ? placement : &world.add(entity, Placement{});
    detail::placeAlone(*placement, world.get<CreationOrder>(entity), transform, world.tryGet<const ZIndex>(entity),
                       world.tryGet<const Layer>(entity), world.tryGet<const Visibility>(entity));
    return *placement;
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
    entities.query<With<Interpolated>, Without<Parent, Children>>().each(
        [&entities](Entity alone) { placeAlone(entities, alone); });
}

void TransformSystem::placeTree(Entity root) {
    constexpr std::uint64_t lastRank = (std::uint64_t{1} << detail::treeBits) - 1;
    const Placement& top = placeAlone(world(), root);
    queueChildren(root, top);
    for (std::uint64_t rank = 1; !waiting_.empty(); ++rank) {
        const Entity entity = waiting_.back().entity;
        const Placement& parent = *waiting_.back().parent;
        waiting_.pop_back();

        Placement& placement = placeAlone(world(), entity);
        placement.key = top.key;
        placement.key.order |= std::min(rank, lastRank);
        placement.state = parent.state * placement.state;
        placement.visible = parent.visible && placement.visible;
        queueChildren(entity, placement);
    }
}

void TransformSystem::queueChildren(Entity parent, const Placement& placement) {
    const World& entities = world();
    const auto* children = entities.tryGet<Children>(parent);
    if (children == nullptr) {
        return;
    }
    // The last one waiting goes first.
    waiting_.resize(waiting_.size() + children->size());
    const std::span siblings = std::span(waiting_).last(children->size());
    for (auto next = siblings.rbegin(); const Entity child : *children) {
        const auto* zIndex = entities.tryGet<ZIndex>(child);
        *next++ = {
            child, &placement, {zIndex != nullptr ? zIndex->value : 0, entities.get<CreationOrder>(child).value}};
    }
    if (!std::ranges::is_sorted(siblings, std::greater(), &Waiting::depth)) {
        std::ranges::sort(siblings, std::greater(), &Waiting::depth);
    }
}

void InterpolationSystem::update() {
    world().query<Interpolated, const Transform>().each(
        [](Interpolated& motion, const Transform& transform) { motion.previous = transform; });
}

} // namespace hibana
