#pragma once

#include <hibana/ecs/detail/query_cursor.hpp>
#include <hibana/ecs/filters.hpp>

namespace hibana::detail {

/// Writes the terms of a query, part by part.
struct TermWriter {
    Storage& storage;
    Term* next = nullptr;
    std::uint8_t group = 0;
    std::uint8_t groupCount = 0;

    template <class T>
    void filter(TermKind kind) {
        Pool& pool = storage.pool<T>();
        if (kind >= TermKind::Added) {
            storage.watch(pool);
        }
        *next++ = {.pool = &pool, .kind = kind, .group = group};
    }

    template <class T>
    void item(TermKind kind) {
        *next++ = {.pool = &storage.pool<T>(),
                   .kind = kind,
                   .group = group,

                   .writes = group == 0 && !std::is_const_v<T>};
    }
};

/// What one template argument of a `Query` adds to it. Those that hand something out have an `Item` and `item`.
template <class T>
struct QueryPart {
    static_assert(std::is_object_v<T>, "Write a query's components without &: Query<Transform, const Velocity>.");
    static constexpr std::size_t termCount = 1;
    using Item = Access<T>&;

    static void describe(TermWriter& terms) { terms.item<Access<T>>(TermKind::With); }
    static Item item(void* data, const Entity* /*entities*/, std::size_t i) { return static_cast<T*>(data)[i]; }
};

template <class T>
struct QueryPart<Optional<T>> {
    static constexpr std::size_t termCount = 1;
    using Item = Access<T>*;

    static void describe(TermWriter& terms) { terms.item<Access<T>>(TermKind::Optional); }
    static Item item(void* data, const Entity* /*entities*/, std::size_t i) {
        return data != nullptr ? static_cast<T*>(data) + i : nullptr;
    }
};

template <>
struct QueryPart<Entity> {
    static constexpr std::size_t termCount = 1;
    using Item = Entity;

    static void describe(TermWriter& terms) { terms.filter<CreationOrder>(TermKind::With); }
    static Item item(void* /*data*/, const Entity* entities, std::size_t i) { return entities[i]; }
};

template <>
struct QueryPart<const Entity> : QueryPart<Entity> {};

template <TermKind Kind, class... Components>
struct FilterPart {
    static constexpr std::size_t termCount = sizeof...(Components);

    static void describe(TermWriter& terms) { (terms.filter<Components>(Kind), ...); }
};

template <class... Components>
struct QueryPart<With<Components...>> : FilterPart<TermKind::With, Components...> {};
template <class... Components>
struct QueryPart<Without<Components...>> : FilterPart<TermKind::Without, Components...> {};
template <class Component>
struct QueryPart<Added<Component>> : FilterPart<TermKind::Added, Component> {};
template <class Component>
struct QueryPart<Changed<Component>> : FilterPart<TermKind::Changed, Component> {};
template <class Component>
struct QueryPart<Removed<Component>> : FilterPart<TermKind::Removed, Component> {};

template <class... Filters>
struct QueryPart<Or<Filters...>> {
    static_assert(sizeof...(Filters) > 1 && ((QueryPart<Filters>::termCount == 1) && ...),
                  "Or takes two or more filters of one component each: Or<With<A>, Changed<B>>.");
    static constexpr std::size_t termCount = sizeof...(Filters);

    static void describe(TermWriter& terms) {
        terms.group = ++terms.groupCount;
        (QueryPart<Filters>::describe(terms), ...);
        terms.group = 0;
    }
};

template <class Part>
concept HandsOut = requires { typename QueryPart<Part>::Item; };

/// A part that hands out an item, and the index of its term.
template <class Part, std::size_t TermIndex>
struct Fetch : QueryPart<Part> {
    static constexpr std::size_t termIndex = TermIndex;
};

template <class... Fetches>
struct FetchList {};

template <class List, std::size_t TermIndex, class... Parts>
struct CollectFetches {
    using Type = List;
};

template <class... Fetches, std::size_t TermIndex, class Part, class... Rest>
struct CollectFetches<FetchList<Fetches...>, TermIndex, Part, Rest...>
    : CollectFetches<
          std::conditional_t<HandsOut<Part>, FetchList<Fetches..., Fetch<Part, TermIndex>>, FetchList<Fetches...>>,
          TermIndex + QueryPart<Part>::termCount, Rest...> {};

template <class... Parts>
using FetchesOf = CollectFetches<FetchList<>, 0, Parts...>::Type;

/// What a query hands out for one entity: its only item, or a tuple of them.
template <class... Fetches>
decltype(auto) rowFrom(FetchList<Fetches...> /*fetches*/, [[maybe_unused]] std::span<const Term> terms,
                       [[maybe_unused]] const Entity* entities, [[maybe_unused]] std::size_t i) {
    if constexpr (sizeof...(Fetches) == 1) {
        return (Fetches::item(terms[Fetches::termIndex].data, entities, i), ...);
    } else {
        return std::tuple<typename Fetches::Item...>(Fetches::item(terms[Fetches::termIndex].data, entities, i)...);
    }
}

[[noreturn]] void throwNoMatch(Entity entity, TypeId query);
[[noreturn]] void throwNotSingle(std::size_t count, TypeId query);

} // namespace hibana::detail
