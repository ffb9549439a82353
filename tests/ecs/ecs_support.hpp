#pragma once

#include "support/support.hpp"

#include <hibana/ecs.hpp>

#include <algorithm>

namespace test {

struct Health {
    int value = 0;
};
struct Speed {
    int value = 0;
};
struct Frozen {};

inline constexpr double frame = 1.0 / 60;

/// The matches of a query, sorted.
template <class Query>
std::vector<Entity> entitiesOf(const Query& query) {
    std::vector<Entity> entities;
    query.each([&entities](Entity entity, const auto&...) { entities.push_back(entity); });
    std::ranges::sort(entities);
    return entities;
}

using List = std::vector<Entity>;

} // namespace test

template <>
struct Catch::StringMaker<hibana::Entity> {
    static std::string convert(hibana::Entity entity) { return toString(entity); }
};
