#include <hibana/ecs/transform_system.hpp>

#include <algorithm>
#include <climits>
#include <functional>

namespace hibana {
namespace {

Transform between(const Transform& from, const Transform& to, float fraction) {
    return {from.location + (to.location - from.location) * fraction,
            from.angle + (to.angle - from.angle).wrapped() * fraction, from.scale + (to.scale - from.scale) * fraction};
}

Transform ownTransform(const World& world, Entity entity) {
    const auto* transform = world.tryGet<Transform>(entity);
    return transform != nullptr ? *transform : Transform{};
}

Transform drawnTransform(const World& world, Entity entity) {
    const auto* motion = world.tryGet<Interpolated>(entity);
    const Transform now = ownTransform(world, entity);
    return motion != nullptr && motion->previous ? between(*motion->previous, now, world.fixedFraction()) : now;
}

Affine arranged(const Affine& own, const Arrangement* arrangement) {
    if (arrangement == nullptr) {
        return own;
    }
    const Vec2 pivotShift = arrangement->pivot - own.applyToOffset(arrangement->pivot);
    return {own.axisX, own.axisY, own.origin + arrangement->location + pivotShift};
}

int depthOf(const ZIndex* zIndex, const Arrangement* arrangement) {
    const auto sum =
        std::int64_t{zIndex != nullptr ? zIndex->value : 0} + (arrangement != nullptr ? arrangement->depth : 0);
    return static_cast<int>(std::clamp<std::int64_t>(sum, INT_MIN, INT_MAX));
}

Affine throughAncestors(const World& world, Entity entity, Transform (*transformOf)(const World&, Entity)) {
    Affine result;
    while (entity) {
        result = arranged(transformOf(world, entity).affine(), world.tryGet<Arrangement>(entity)) * result;
        const auto* parent = world.tryGet<Parent>(entity);
        entity = parent != nullptr ? parent->entity : Entity{};
    }
    return result;
}

/// The entity's `Placement` under its parent's, with all but the key set.
Placement& placeUnder(const Placement& parent, World& world, Entity entity, const Arrangement* arrangement) {
    auto* placement = world.tryGet<Placement>(entity);
    placement = placement != nullptr ? placement : &world.add(entity, Placement{});
    const auto* visibility = world.tryGet<const Visibility>(entity);
    placement->state = parent.state * RenderState{arranged(drawnTransform(world, entity).affine(), arrangement),
                                                  visibility != nullptr ? visibility->opacity : 1};
    placement->visible = parent.visible && (visibility == nullptr || visibility->visible) &&
                         (arrangement == nullptr || arrangement->visible);
    placement->scope = parent.scope;
    return *placement;
}

} // namespace

Affine worldTransform(const World& world, Entity entity) {
    if (!world.alive(entity)) {
        throw Error("worldTransform: ", entity, " is not alive");
    }
    return throughAncestors(world, entity, ownTransform);
}

Camera::Target track(const World& world, Entity entity) {
    return [&world, entity]() -> std::optional<Vec2> {
        return world.alive(entity) ? std::optional(throughAncestors(world, entity, drawnTransform).origin)
                                   : std::nullopt;
    };
}

void teleport(World& world, Entity entity, Vec2 location) {
    world.get<Transform>(entity).location = location;
    if (auto* motion = world.tryGet<Interpolated>(entity)) {
        motion->previous.reset();
    }
}

void TransformSystem::update() {
    World& entities = world();
    waiting_.clear(); // An exception may have left some.
    entities.query<With<Placement>, Without<Parent, Children, Interpolated, Arrangement, Trim, Mask, DrawInto>>().each(
        [&entities](Entity entity) { entities.remove<Placement>(entity); });
    const bool encloses = !entities.query<With<Trim>>().empty() || !entities.query<With<Mask>>().empty() ||
                          !entities.query<With<DrawInto>>().empty();
    queue_ = encloses ? entities.services().tryGet<RenderQueue>() : nullptr;
    const auto place = [this](Entity root) { placeTree(root); };
    entities.query<With<Children>, Without<Parent>>().each(place);
    entities.query<With<Interpolated>, Without<Parent, Children>>().each(place);
    entities.query<With<Arrangement>, Without<Parent, Children, Interpolated>>().each(place);
    if (queue_ != nullptr) {
        using NotPlaced = Without<Parent, Children, Interpolated, Arrangement>;
        entities.query<With<Trim>, NotPlaced>().each(place);
        entities.query<With<Mask>, NotPlaced, Without<Trim>>().each(place);
        entities.query<With<DrawInto>, NotPlaced, Without<Trim, Mask>>().each(place);
        queue_->beginGroup({});
    }
}

void TransformSystem::enclose(Entity entity, Placement& placement) {
    if (queue_ == nullptr || !placement.visible) {
        return;
    }
    const World& entities = world();
    const Affine& transform = placement.state.transform;
    queue_->beginGroup(placement.key, placement.scope);
    if (const auto* into = entities.tryGet<DrawInto>(entity)) {
        queue_->redirect(into->target, transform, into->target.size(), into->clear);
    }
    if (const auto* trim = entities.tryGet<Trim>(entity)) {
        queue_->trim(transform.translated(trim->box.location), trim->box.size, trim->cornerRadius);
    }
    if (const auto* mask = entities.tryGet<Mask>(entity)) {
        const Vec2 size = mask->size.value_or(mask->texture.size());
        queue_->mask(mask->texture, transform.translated(-mask->pivot * size), size, mask->mode);
    }
    placement.scope = queue_->scope();
}

void TransformSystem::placeTree(Entity root) {
    constexpr std::uint64_t lastRank = (std::uint64_t{1} << detail::treeBits) - 1;
    World& entities = world();
    const auto* arrangement = entities.tryGet<const Arrangement>(root);
    Placement& top = placeUnder({}, entities, root, arrangement);
    detail::setRootKey(top, entities.get<CreationOrder>(root),
                       depthOf(entities.tryGet<const ZIndex>(root), arrangement), entities.tryGet<const Layer>(root));
    enclose(root, top);
    queueChildren(root, top);
    for (std::uint64_t rank = 1; !waiting_.empty(); ++rank) {
        const Entity entity = waiting_.back().entity;
        Placement& placement = placeUnder(*waiting_.back().parent, entities, entity, waiting_.back().arrangement);
        waiting_.pop_back();
        placement.key = top.key;
        placement.key.order = top.key.order | std::min(rank, lastRank);
        enclose(entity, placement);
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
        const auto* arrangement = entities.tryGet<Arrangement>(child);
        *next++ = {child,
                   &placement,
                   arrangement,
                   {depthOf(entities.tryGet<ZIndex>(child), arrangement), entities.get<CreationOrder>(child).value}};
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
