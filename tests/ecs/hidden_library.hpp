#pragma once

#include <hibana/ecs/world.hpp>

namespace shared {

struct A {
    int value = 0;
};
struct B {
    int value = 0;
};

/// What the library finds in the program's world.
struct Findings {
    std::size_t countOfB = 0;
    std::size_t countOfA = 0;
    int valueOfA = 0;
    const hibana::Time* time = nullptr;
};

/// Gives the entity a file-local `Twin` of its own file.
void addOtherTwin(hibana::World& world, hibana::Entity entity);

} // namespace shared
