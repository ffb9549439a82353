#pragma once

#include <concepts>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

namespace hibana {

/// Several components that travel as one argument of `create`, `add` or `spawn`. Bundles may nest, and
/// a struct derived from one is one too.
template <class... Components>
struct Bundle {
    Bundle(Components... each) : components(std::move(each)...) {}

    /// In the order given.
    std::tuple<Components...> components;
};

/// Every entity has this component, which counts up as entities are created. It is read-only.
struct CreationOrder {
    std::uint64_t value = 0;
};

class Children;
struct Parent;

namespace detail {

/// The base of `With`, `Optional` and their kin.
struct QueryWord {};

template <class... Components>
void acceptBundle(const Bundle<Components...>&);

/// True of classes derived from a `Bundle` too.
template <class T>
inline constexpr bool isBundle = requires(const T& value) { detail::acceptBundle(value); };

/// Components that only the world adds and removes.
template <class T>
concept WorldOwned = std::same_as<T, CreationOrder> || std::same_as<T, Children>;

/// `T`, made const if changing it in place would break what the world keeps in step with it.
template <class T>
using Access = std::conditional_t<WorldOwned<T> || std::same_as<T, Parent>, const T, T>;

template <class T, class... Ts>
inline constexpr int occurrences = (0 + ... + (std::same_as<T, Ts> ? 1 : 0));

/// The components in an argument, as a tuple of rvalue references.
template <class T>
auto unbundle(T& argument) {
    if constexpr (isBundle<T>) {
        return std::apply([](auto&... each) { return std::tuple_cat(unbundle(each)...); }, argument.components);
    } else {
        return std::forward_as_tuple(std::move(argument));
    }
}

} // namespace detail
} // namespace hibana
