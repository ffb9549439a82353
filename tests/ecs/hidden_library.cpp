#include "hidden_library.hpp"

extern "C" [[gnu::visibility("default")]] void inspect(hibana::World& world, shared::Findings& findings) {
    findings.countOfB = world.query<shared::B>().count();
    findings.countOfA = world.query<shared::A>().count();
    findings.valueOfA = world.query<shared::A>().single().value;
    findings.time = &world.services().get<hibana::Time>();
}
