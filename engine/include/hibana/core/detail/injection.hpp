#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace hibana::detail {

inline constexpr std::size_t mostInjectedServices = 12;

template <class T, class Built>
concept ServiceFor = std::is_class_v<T> && !std::is_base_of_v<T, Built>;

/// Stands for one parameter of a constructor of `Built`, and becomes whichever service that parameter names.
template <class Built, class Container, std::size_t>
struct AnyService {
    Container& container;

    template <class T>
        requires ServiceFor<T, Built>
    operator T&() const {
        return container.template get<std::remove_const_t<T>>();
    }

    /// Makes a by-value parameter ambiguous, so that only references are injected.
    template <class T>
        requires ServiceFor<T, Built>
    operator T() const = delete;
};

template <class T, class Container, class Indices, class... Args>
inline constexpr bool takesServices = false;

template <class T, class Container, std::size_t... Index, class... Args>
inline constexpr bool takesServices<T, Container, std::index_sequence<Index...>, Args...> =
    std::is_constructible_v<T, AnyService<T, Container, Index>..., Args...>;

/// The fewest services with which `T` can be built from `Args`; past the limit if there is no way.
template <class T, class Container, std::size_t Count, class... Args>
constexpr std::size_t fewestServices() {
    if constexpr (Count > mostInjectedServices ||
                  takesServices<T, Container, std::make_index_sequence<Count>, Args...>) {
        return Count;
    } else {
        return fewestServices<T, Container, Count + 1, Args...>();
    }
}

template <class T, class Container, std::size_t... Index, class... Args>
T* newInjected([[maybe_unused]] Container& container, std::index_sequence<Index...>, Args&&... args) {
    // Braces fetch the services from left to right on every compiler, but they refuse narrowing arguments.
    if constexpr (sizeof...(Index) > 1 &&
                  requires { new T{AnyService<T, Container, Index>{container}..., std::forward<Args>(args)...}; }) {
        return new T{AnyService<T, Container, Index>{container}..., std::forward<Args>(args)...};
    } else {
        return new T(AnyService<T, Container, Index>{container}..., std::forward<Args>(args)...);
    }
}

} // namespace hibana::detail
