#include "ecs/ecs_support.hpp"

#include <unordered_set>

using namespace test;

namespace {

template <int>
struct Numbered {
    int value = 0;
};

/// Calls back when the last copy of it is destroyed.
struct Farewell {
    explicit Farewell(auto action) : guard(nullptr, [action](void*) { action(); }) {}
    std::shared_ptr<void> guard;
};

} // namespace

TEST_CASE("components are added, replaced and removed at once") {
    World world;
    const Entity entity = world.create(Health{1});
    world.add(entity, Speed{2});
    CHECK(world.add(entity, Health{3}).value == 3);
    CHECK(world.get<Speed>(entity).value == 2);
    CHECK(world.remove<Health>(entity));
    CHECK_FALSE(world.remove<Health>(entity));
    CHECK(world.tryGet<Health>(entity) == nullptr);
    CHECK_THROWS_WITH(world.get<Health>(entity), Contains(toString(entity) + " has no test::Health"));
    world.destroy(entity);
    CHECK_FALSE(world.has<Speed>(entity));
    CHECK_THROWS_WITH(world.get<Speed>(entity), Contains("is not alive"));
    CHECK_THROWS_WITH(world.add(entity, Frozen{}), Contains("add<test::Frozen>") && Contains("is not alive"));
    CHECK_FALSE(world.alive(Entity{}));
}

TEST_CASE("any movable type is a component") {
    struct alignas(256) Wide {
        int value = 0;
    };
    struct Fixed {
        const int value;
    };
    World world;
    List entities;
    for (int i = 0; i < 100; ++i) {
        entities.push_back(world.create(Frozen{}, std::make_unique<int>(i), Wide{i}, std::to_string(i), Fixed{0}));
        world.add(entities.back(), Fixed{i});
    }
    for (std::size_t i = 0; i < 100; i += 2) {
        world.destroy(entities[i]);
    }
    world.endFrame();
    int visited = 0;
    for (auto [owned, wide, text, fixed] :
         world.query<std::unique_ptr<int>, Wide, std::string, Fixed, With<Frozen>>()) {
        CHECK(reinterpret_cast<std::uintptr_t>(&wide) % 256 == 0);
        CHECK(concat(*owned, wide.value, fixed.value) == concat(text, text, text));
        ++visited;
    }
    CHECK(visited == 50);
}

TEST_CASE("a world holds more than 64 types, each instantiation of a template being one") {
    World world;
    const Entity first = world.create();
    const Entity second = world.create();
    [&]<int... N>(std::integer_sequence<int, N...>) {
        (world.add(N % 2 == 0 ? first : second, Numbered<N>{N}), ...);
        world.endFrame();
        CHECK((world.get<Numbered<N>>(N % 2 == 0 ? first : second).value + ...) == 69 * 70 / 2);
        CHECK((int{world.has<Numbered<N>>(first)} + ...) == 35);
    }(std::make_integer_sequence<int, 70>());
    CHECK(entitiesOf(world.query<Numbered<0>, Numbered<68>, Without<Numbered<69>>>()) == List{first});
}

TEST_CASE("no handle is given out twice, however often a slot is reused") {
    World world;
    const Entity first = world.create();
    Entity latest = first;
    for (int i = 0; i < 70'000; ++i) {
        world.destroy(latest);
        world.endFrame();
        latest = world.create();
    }
    CHECK(latest.index == first.index);
    CHECK_FALSE(world.alive(first));

    detail::EntityIds ids;
    const std::uint32_t index = ids.take().index;
    ids.giveBack({index, detail::EntityIds::lastGeneration - 1});
    const Entity last = ids.take();
    CHECK(last == Entity{index, detail::EntityIds::lastGeneration});
    ids.giveBack(last);
    CHECK(ids.take().index != index);
    CHECK(std::unordered_set{first, latest, first}.size() == 2);
}

TEST_CASE("references stay good, and no destructor runs, until the frame ends") {
    World world;
    Journal journal;
    const auto farewell = [&journal](const char* name) { return Farewell([&journal, name] { journal.note(name); }); };
    const Entity destroyed = world.create(farewell("destroyed"), Health{7});
    const Entity stripped = world.create(farewell("removed"));
    const Entity replaced = world.create(farewell("replaced"));
    const Health& health = world.get<Health>(destroyed);
    world.destroy(destroyed);
    world.remove<Farewell>(stripped);
    world.add(replaced, farewell("last"));
    world.createMany(10'000, Health{1});
    CHECK(health.value == 7);
    CHECK(journal.take().empty());
    world.endFrame();
    CHECK(journal.take() == "destroyed, removed, replaced");
}

TEST_CASE("a destructor may change the world") {
    Journal journal;
    {
        World world;
        const Entity other = world.create(Farewell([&] { journal.note("other"); }));
        world.destroy(world.create(Farewell([&] {
            world.destroy(other);
            world.add(world.create(), Farewell([&] { journal.note("heir"); }));
        })));
        world.endFrame();
        CHECK(journal.take() == "other");
        CHECK(world.size() == 1);
    }
    CHECK(journal.take() == "heir");
}

TEST_CASE("bundles nest, and create many entities at once") {
    World world;
    const Bundle monster{Health{5}, Bundle{Speed{2}, Frozen{}}};
    const List monsters = world.createMany(3, monster, Transform{});
    const Entity plain = world.create();
    world.add(plain, monster);
    CHECK(entitiesOf(world.query<Health, Speed, Frozen, Transform>()) == monsters);
    CHECK(world.get<Speed>(plain).value == 2);
}

TEST_CASE("clear destroys the entities, and keeps the resources") {
    World world;
    world.addResource(Health{4});
    const List entities = world.createMany(50, Speed{});
    world.create(Parent{entities[0]});
    world.clear();
    CHECK(world.size() == 0);
    CHECK(world.query<Speed>().empty());
    const Health& old = world.resource<Health>();
    world.addResource(Health{5});
    CHECK(old.value == 4);
    CHECK(world.resource<const Health>().value == 5);
    world.removeResource<Health>();
    CHECK_THROWS_WITH(world.resource<Health>(), Contains("test::Health") && Contains("addResource"));
}

TEST_CASE("a struct derived from a bundle is a bundle") {
    struct Knight : Bundle<Health, Speed> {
        Knight() : Bundle({9}, {1}) {}
    };
    World world;
    CHECK(world.get<Health>(world.create(Knight{}, Frozen{})).value == 9);
}
