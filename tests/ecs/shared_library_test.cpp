#include "ecs/ecs_support.hpp"
#include "ecs/hidden_library.hpp"

#include <hibana/platform/executable.hpp>

#include <dlfcn.h>

using namespace test;

namespace {
struct Twin {
    int value = 0;
};
} // namespace

TEST_CASE("a library with hidden symbols finds the program's components and services") {
    World world;
    world.create(shared::A{7});
    world.createMany(2, shared::B{});
    void* library = dlopen((executableFolder() / HIDDEN_LIBRARY).c_str(), RTLD_NOW | RTLD_LOCAL);
    INFO((library == nullptr ? dlerror() : ""));
    REQUIRE(library != nullptr);
    shared::Findings findings;
    reinterpret_cast<void (*)(World&, shared::Findings&)>(dlsym(library, "inspect"))(world, findings);
    CHECK(findings.countOfA == 1);
    CHECK(findings.valueOfA == 7);
    CHECK(findings.countOfB == 2);
    CHECK(findings.time == &world.services().get<Time>());
}

TEST_CASE("file-local types of the same name are different components") {
    World world;
    const Entity entity = world.create(Twin{1});
    shared::addOtherTwin(world, entity);
    CHECK(world.get<Twin>(entity).value == 1);
}
