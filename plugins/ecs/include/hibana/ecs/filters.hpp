#pragma once

#include <hibana/ecs/component.hpp>
#include <hibana/ecs/entity.hpp>

#include <span>

namespace hibana {

/// Query filter: the entity has all of these, and the query does not hand them out.
template <class... Components>
struct With : detail::QueryWord {};

/// Query filter: the entity has none of these.
template <class... Components>
struct Without : detail::QueryWord {};

/// Query item: a pointer, which is null for an entity without the component.
template <class Component>
struct Optional : detail::QueryWord {};

/// Query filter: at least one of the filters holds. A bare component type stands for `With` it.
template <class... Filters>
struct Or : detail::QueryWord {};

/// Query filter: the component was added since this system last ran, or outside a system in this frame.
template <class Component>
struct Added : detail::QueryWord {};

/// Query filter: over the same span, the component was added, replaced, or handed out as non-const.
template <class Component>
struct Changed : detail::QueryWord {};

/// As a query filter: over the same span, the entity lost the component.
/// As a system parameter: the entities that lost it since the system last ran, destroyed ones included.
template <class Component>
struct Removed : std::span<const Entity>, detail::QueryWord {};

} // namespace hibana
