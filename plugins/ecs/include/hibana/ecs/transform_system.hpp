#pragma once

#include <hibana/core/transform.hpp>
#include <hibana/ecs/enclosures.hpp>
#include <hibana/ecs/world.hpp>
#include <hibana/scene/camera.hpp>
#include <hibana/scene/render_state.hpp>

namespace hibana {

/// Higher ones draw over their siblings. For an entity with no parent, that includes the root's nodes.
struct ZIndex {
    int value = 0;
};

/// Applies to an entity's descendants too.
struct Visibility {
    bool visible = true;
    float opacity = 1;
};

/// Where layout code, such as that of entity widgets, has put an entity. Its own components apply on top of this.
struct Arrangement {
    Vec2 location{};
    /// The point of its own coordinates that its `Transform` turns and scales it about.
    Vec2 pivot{};
    /// Added to its `ZIndex`.
    int depth = 0;
    bool visible = true;
};

/// Draws an entity between its last two fixed steps, so that motion made in `FixedUpdate` is smooth at any frame rate.
struct Interpolated {
    /// Its `Transform` before the last step. While this is empty, the entity is drawn where it is.
    std::optional<Transform> previous{};
};

/// How an entity is drawn, once its ancestors are taken into account. `TransformSystem` keeps one on each entity that
/// has a parent, children, an `Arrangement`, `Trim`, `Mask` or `DrawInto`, or is `Interpolated`; any other is drawn
/// straight from its own components.
struct Placement {
    DrawKey key{};
    RenderState state{};
    DrawScope scope{};
    bool visible = true;
};

/// From an entity's coordinates to its layer's, as of this moment. A missing `Transform` counts as the default one.
[[nodiscard]] Affine worldTransform(const World& world, Entity entity);
/// Moves an entity with no `Interpolated` glide from where it was.
void teleport(World& world, Entity entity, Vec2 location);

/// For `Camera::follow`: where the entity is drawn, for as long as it lives. The world must outlive the result.
[[nodiscard]] Camera::Target track(const World& world, Entity entity);

/// Computes each `Placement`, first in the `Render` schedule. Every world has one.
class TransformSystem : public GameSystem {
public:
    [[nodiscard]] std::string name() const override { return "Transform"; }
    [[nodiscard]] int priority() const override { return -1000; }
    [[nodiscard]] ScheduleId schedule() const override { return Schedule::Render; }
    void update() override;

private:
    struct Waiting {
        Entity entity;
        const Placement* parent = nullptr;
        const Arrangement* arrangement = nullptr;
        std::pair<int, std::uint64_t> depth;
    };

    void placeTree(Entity root);
    void enclose(Entity entity, Placement& placement);
    void queueChildren(Entity parent, const Placement& placement);

    std::vector<Waiting> waiting_;
    /// Null unless there is an app to draw in, and an entity to enclose.
    RenderQueue* queue_ = nullptr;
};

/// Remembers each `Interpolated` entity's `Transform`, first in each fixed step. Every world has one.
class InterpolationSystem : public GameSystem {
public:
    [[nodiscard]] std::string name() const override { return "Interpolation"; }
    [[nodiscard]] int priority() const override { return -0x7FFFFFFF; }
    [[nodiscard]] ScheduleId schedule() const override { return Schedule::FixedUpdate; }
    void update() override;
};

namespace detail {

/// A key's `order` is the root's creation order, above this many bits that number its tree in paint order.
inline constexpr unsigned treeBits = 22;

/// For an entity with no parent, once its transform is set.
inline void setRootKey(Placement& placement, CreationOrder order, int zIndex, const Layer* layer) {
    placement.key.layer = layer != nullptr ? *layer : Layer{};
    placement.key.zIndex = zIndex;
    placement.key.y = placement.state.transform.origin.y;
    placement.key.source = DrawSource::Entity;
    placement.key.order = order.value << treeBits;
}

/// Places an entity that is in no tree. Null stands for a missing component. It writes in place, because copying a
/// placement that was just put together stalls the processor.
inline void placeAlone(Placement& placement, CreationOrder order, const Transform* transform, const ZIndex* zIndex,
                       const Layer* layer, const Visibility* visibility) {
    placement.state.transform = transform != nullptr ? transform->affine() : Affine{};
    placement.state.opacity = visibility != nullptr ? visibility->opacity : 1;
    placement.visible = visibility == nullptr || visibility->visible;
    setRootKey(placement, order, zIndex != nullptr ? zIndex->value : 0, layer);
}

} // namespace detail
} // namespace hibana
