#pragma once

#include <cstdint>
#include <string>
#include <typeinfo>

namespace hibana {

/// A small number for a type, the same in every shared library of the process. Numbers are handed out on first use,
/// so they index tables well and must never be stored.
using TypeId = std::uint32_t;

/// The id of a type that is known only at run time.
#ifdef __GNUC__
[[gnu::const]] // Lets the compiler take look-ups out of loops.
#endif
[[nodiscard]] TypeId
typeId(const std::type_info& type);

namespace detail {
/// Set before `main`, and 0 until then. Unlike a static local, reading it needs no guard.
template <class T>
inline const TypeId knownTypeId = typeId(typeid(T));
} // namespace detail

/// Ignores `const` and references.
template <class T>
[[nodiscard]] TypeId typeId() {
    const TypeId known = detail::knownTypeId<T>;
    return known != 0 ? known : typeId(typeid(T));
}

/// The type as it is written in source, for messages.
[[nodiscard]] std::string typeName(TypeId type);

/// The same for a type that is named in code.
template <class T>
[[nodiscard]] std::string typeName() {
    return typeName(typeId<T>());
}

} // namespace hibana
