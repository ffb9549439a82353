#pragma once

#include <cstdint>
#include <string>
#include <typeinfo>

namespace hibana {

/// A small number for a type, the same in every shared library of the process. Numbers are handed out on first use,
/// so they index tables well and must never be stored.
using TypeId = std::uint32_t;

[[nodiscard]] TypeId typeId(const std::type_info& type);

/// Ignores `const` and references.
template <class T>
[[nodiscard]] TypeId typeId() {
    static const TypeId id = typeId(typeid(T));
    return id;
}

/// The type as it is written in source, for messages.
[[nodiscard]] std::string typeName(TypeId type);

template <class T>
[[nodiscard]] std::string typeName() {
    return typeName(typeId<T>());
}

} // namespace hibana
