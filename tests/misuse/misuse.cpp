// Compiles as it is, and must not with any one of the macros defined.

#include <hibana/ecs.hpp>
#include <hibana/scene/sprite.hpp>

using namespace hibana;

namespace {

[[maybe_unused]] void misuse(World& world, Node& node) {
    world.addSystem(Schedule::Update, [](Query<const Transform>) {});
    node.add<Sprite>();
#if defined(WRONG_SYSTEM_PARAMETER)
    world.addSystem(Schedule::Update, [](Query<const Transform>, Transform) {});
#elif defined(WORLD_BY_VALUE)
    world.addSystem(Schedule::Update, [](World) {});
#elif defined(FILTER_AS_COMPONENT)
    static_cast<void>(world.query<Without<Changed<Transform>>>());
#elif defined(AUTO_SYSTEM_PARAMETER)
    world.addSystem(Schedule::Update, [](auto) {});
#elif defined(WRONG_EACH_CALLBACK)
    world.query<const Transform>().each([](Transform&) {});
#elif defined(WRONG_NODE_ARGUMENTS)
    node.add<Sprite>("hero.png");
#endif
}

} // namespace
