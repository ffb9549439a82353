#pragma once

#include <hibana/core/concat.hpp>

#include <compare>
#include <cstdint>

namespace hibana {

/// A handle to an entity of one `World`. No handle is ever given out twice, so a stale one is always detected.
/// The default is the null entity, which is never alive.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// False for the null entity only. Ask the world whether any other is alive.
    explicit operator bool() const { return generation != 0; }

    auto operator<=>(const Entity&) const = default;
};

/// Such as "entity 3v1", for messages.
[[nodiscard]] inline std::string toString(Entity entity) {
    return entity ? concat("entity ", entity.index, "v", entity.generation) : "the null entity";
}

} // namespace hibana

template <>
struct std::hash<hibana::Entity> {
    std::size_t operator()(hibana::Entity entity) const noexcept {
        return std::hash<std::uint64_t>{}(std::uint64_t{entity.generation} << 32U | entity.index);
    }
};
