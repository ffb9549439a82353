#include "hidden_library.hpp"

namespace {
struct Twin {
    int value = 0;
};
} // namespace

void shared::addOtherTwin(hibana::World& world, hibana::Entity entity) { world.add(entity, Twin{2}); }
