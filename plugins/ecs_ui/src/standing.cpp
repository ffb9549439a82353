#include "standing.hpp"

#include <hibana/ecs/transform_system.hpp>

namespace hibana {
namespace {

Entity parentOf(const World& world, Entity entity) {
    const auto* parent = world.tryGet<Parent>(entity);
    return parent != nullptr ? parent->entity : Entity{};
}

Standing ownStanding(const World& world, Entity entity) {
    const auto* widget = world.tryGet<widgets::Widget>(entity);
    const auto* visibility = world.tryGet<Visibility>(entity);
    const auto* canvas = world.tryGet<widgets::Canvas>(entity);
    return {(widget == nullptr || widget->visible) && (visibility == nullptr || visibility->visible),
            widget == nullptr || widget->interactable,
            canvas != nullptr ? std::optional(canvas->origin) : std::nullopt};
}

Standing combined(const Standing& outer, const Standing& inner) {
    return {outer.shown && inner.shown, outer.enabled && inner.enabled, inner.origin ? inner.origin : outer.origin};
}

} // namespace

Standing standingOf(const World& world, Entity entity) {
    Standing standing;
    for (; entity; entity = parentOf(world, entity)) {
        standing = combined(ownStanding(world, entity), standing);
    }
    return standing;
}

Standing StandingCache::of(const World& world, Entity entity) {
    for (; entity; entity = parentOf(world, entity)) {
        entries_.resize(std::max<std::size_t>(entries_.size(), entity.index + 1));
        if (entries_[entity.index].round == round_) {
            break;
        }
        chain_.push_back(entity);
    }
    Standing standing = entity ? entries_[entity.index].standing : Standing{};
    for (; !chain_.empty(); chain_.pop_back()) {
        standing = combined(standing, ownStanding(world, chain_.back()));
        entries_[chain_.back().index] = {round_, standing};
    }
    return standing;
}

} // namespace hibana
