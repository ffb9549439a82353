#pragma once

#include <hibana/core/lifetime.hpp>
#include <hibana/ecs/detail/hierarchy.hpp>
#include <hibana/ecs/query.hpp>

namespace hibana {

/// The part of a `World` that holds entities and their components. Any movable type is a component.
///
/// Every change is visible at once and is safe anywhere, inside a query too. Removal only hides a component:
/// destructors run and storage moves in `World::endFrame` alone, so a reference stays good until the frame ends.
class Entities : Pinned {
public:
    /// Takes components and `Bundle`s.
    template <class... Components>
    Entity create(Components... components) {
        return createAs(Entity{}, std::move(components)...);
    }

    /// Creates `count` entities, each with a copy of the components.
    template <class... Components>
    std::vector<Entity> createMany(std::size_t count, const Components&... components) {
        std::vector<Entity> entities(count);
        for (Entity& entity : entities) {
            entity = create(components...);
        }
        return entities;
    }

    /// Destroys the entity and its descendants. Does nothing if it is not alive.
    void destroy(Entity entity) { hierarchy_.inUse() ? hierarchy_.destroy(entity) : storage_.destroy(entity); }
    /// Destroys every entity. Systems, resources and events stay.
    void clear();

    /// False for a destroyed or null entity. The lifetime is the world's own.
    [[nodiscard]] bool alive(Entity entity) const { return storage_.alive(entity); }
    [[nodiscard]] const LifetimeWatch& lifetime() const { return lifetime_.watch(); }
    /// The number of living entities.
    [[nodiscard]] std::size_t size() const { return storage_.size(); }

    /// Adds a component, or replaces the one that is there. Throws if the entity is not alive.
    template <class T>
        requires(!detail::isBundle<T>)
    detail::Access<T>& add(Entity entity, T component) {
        static_assert(!detail::WorldOwned<T>, "The world adds this component itself.");
        if (!alive(entity)) {
            throwMissing(entity, typeId<T>(), "add");
        }
        if constexpr (std::same_as<T, Parent>) {
            if (const Parent* present = tryGet<Parent>(entity);
                present != nullptr && present->entity == component.entity) {
                return *present;
            }
            hierarchy_.check(entity, component.entity);
            hierarchy_.unlink(entity);
            const Parent& added = storage_.add(entity, component);
            hierarchy_.link(entity);
            return added;
        } else {
            return storage_.add(entity, std::move(component));
        }
    }

    /// Adds each of its components.
    template <class... Components>
    void add(Entity entity, Bundle<Components...> bundle) {
        std::apply([&](auto&... each) { (add(entity, std::move(each)), ...); }, bundle.components);
    }

    /// Returns whether the entity was alive and had one.
    template <class T>
    bool remove(Entity entity) {
        static_assert(!detail::WorldOwned<std::remove_const_t<T>>, "The world removes this component itself.");
        if constexpr (std::same_as<const T, const Parent>) {
            hierarchy_.unlink(entity);
        }
        detail::Pool* pool = storage_.findPool<T>();
        return pool != nullptr && storage_.remove(entity, *pool);
    }

    /// False if the entity is not alive.
    template <class T>
    [[nodiscard]] bool has(Entity entity) const {
        return tryGet<T>(entity) != nullptr;
    }

    /// Throws, naming the entity and the type, if there is none. `get<const T>` does not count as a change.
    template <class T>
    [[nodiscard]] detail::Access<T>& get(Entity entity) {
        return require<detail::Access<T>>(entity);
    }
    template <class T>
    [[nodiscard]] const T& get(Entity entity) const {
        return require<const T>(entity);
    }

    /// Null if the entity is not alive or has none.
    template <class T>
    [[nodiscard]] detail::Access<T>* tryGet(Entity entity) {
        return storage_.find<detail::Access<T>>(entity);
    }
    template <class T>
    [[nodiscard]] const T* tryGet(Entity entity) const {
        return storage_.find<const T>(entity);
    }

    /// For tools: the types of an entity's components. Empty if it is not alive.
    [[nodiscard]] std::vector<TypeId> componentsOf(Entity entity) const;

    /// The entities that have these components, and pass these filters.
    template <class... Parts>
    [[nodiscard]] Query<Parts...> query() {
        return Query<Parts...>(storage_);
    }

protected:
    Entities() = default;
    ~Entities() = default;

    /// For `World`.
    void endStorageFrame();

private:
    friend class Commands;
    friend class World;
    template <class T>
    friend struct SystemParameter;

    /// `entity` is a reserved handle, or null for a new one.
    template <class... Components>
    Entity createAs(Entity entity, Components&&... components) {
        if constexpr ((detail::isBundle<Components> || ...)) {
            return std::apply([&](auto&&... each) { return createAs(entity, std::forward<decltype(each)>(each)...); },
                              std::tuple_cat(detail::unbundle(components)...));
        } else {
            static_assert(((detail::occurrences<Components, Components...> == 1) && ...),
                          "An entity has at most one component of each type.");
            static_assert(!(detail::WorldOwned<Components> || ...), "The world adds this component itself.");
            constexpr bool isChild = detail::occurrences<Parent, Components...> > 0;
            if constexpr (isChild) {
                hierarchy_.check(entity, std::get<Parent&>(std::tie(components...)).entity);
            }
            entity = entity ? entity : storage_.reserve();
            storage_.create(entity, std::forward<Components>(components)...);
            if constexpr (isChild) {
                hierarchy_.link(entity);
            }
            return entity;
        }
    }

    template <class T>
    [[nodiscard]] T& require(Entity entity) const {
        return *storage_.findOr<T>(entity, [&]() -> T* { throwMissing(entity, typeId<T>(), "get"); });
    }

    [[noreturn]] void throwMissing(Entity entity, TypeId type, const char* call) const;

    Lifetime lifetime_;
    /// So that small trees can come and go without allocating.
    std::pmr::unsynchronized_pool_resource childLists_;
    detail::Storage storage_;
    detail::Hierarchy hierarchy_{storage_, childLists_};
};

} // namespace hibana
