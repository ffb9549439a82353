#include "ecs/ecs_support.hpp"

#include <random>
#include <set>

using namespace test;

namespace {

struct Population {
    World world;
    Entity healthy = world.create(Health{1});
    Entity both = world.create(Health{2}, Speed{20});
    Entity frozen = world.create(Health{3}, Speed{30}, Frozen{});
    Entity fast = world.create(Speed{40});
    Entity bare = world.create();
};

} // namespace

TEST_CASE_METHOD(Population, "filters choose the entities") {
    CHECK(entitiesOf(world.query<Health, const Speed>()) == List{both, frozen});
    CHECK(entitiesOf(world.query<Health, With<Speed, Frozen>>()) == List{frozen});
    CHECK(entitiesOf(world.query<Speed, Without<Frozen>>()) == List{both, fast});
    CHECK(entitiesOf(world.query<Without<Health, Speed>>()) == List{bare});
    CHECK(entitiesOf(world.query<Or<Frozen, Without<Health>>>()) == List{frozen, fast, bare});
    CHECK(entitiesOf(world.query<Or<Health, Frozen>, Or<Speed, Frozen>>()) == List{both, frozen});
    CHECK(world.query<>().count() == 5);
}

TEST_CASE_METHOD(Population, "each and range-for hand out the same items") {
    world.query<Health, Optional<const Speed>>().each(
        [](Health& health, const Speed* speed) { health.value += speed != nullptr ? speed->value : 100; });
    std::string seen;
    for (auto [entity, health] : world.query<Entity, const Health>()) {
        static_assert(std::is_same_v<decltype(health), const Health&>);
        CHECK(&health == &world.get<Health>(entity));
        seen += concat(health.value, " ");
    }
    CHECK(seen == "101 22 33 ");
}

TEST_CASE_METHOD(Population, "one entity can be looked up") {
    const auto moving = world.query<Health, Speed, Without<Frozen>>();
    CHECK(std::get<Speed&>(moving.get(both)).value == 20);
    CHECK(std::get<Health&>(moving.single()).value == 2);
    CHECK(moving.tryGet(both).has_value());
    CHECK_FALSE(moving.tryGet(frozen).has_value());
    CHECK(world.query<Speed>().tryGet(healthy) == nullptr);
    CHECK_THROWS_WITH(moving.get(fast), Contains(toString(fast) + " does not match"));
    CHECK_THROWS_WITH(world.query<Health>().single(), Contains("has 3"));
    world.destroy(both);
    CHECK_THROWS_WITH(moving.single(), Contains("has 0"));
}

TEST_CASE("a loop may destroy and create entities") {
    World world;
    const List entities = world.createMany(100, Health{});
    const bool rangeFor = GENERATE(true, false);
    const auto visits = [&](const auto& action) {
        int count = 0;
        const auto visit = [&](Entity entity) {
            REQUIRE(world.alive(entity));
            ++count;
            action(entity);
        };
        if (rangeFor) {
            for (const Entity entity : world.query<Entity, With<Health>>()) {
                visit(entity);
            }
        } else {
            world.query<With<Health>>().each(visit);
        }
        return count;
    };
    SECTION("each its own") {
        CHECK(visits([&](Entity entity) { world.destroy(entity); }) == 100);
        CHECK(world.size() == 0);
    }
    SECTION("all the others") {
        CHECK(visits([&](Entity entity) {
                  std::ranges::for_each(entities,
                                        [&](Entity other) { world.destroy(other != entity ? other : Entity{}); });
              }) == 1);
        CHECK(world.size() == 1);
    }
    SECTION("ten more that match") {
        CHECK(visits([&](Entity) { world.createMany(10, Health{}); }) == 100);
        CHECK(world.query<Health>().count() == 1100);
    }
    SECTION("but not end the frame") {
        CHECK_THROWS_WITH(visits([&](Entity) { world.endFrame(); }), Contains("inside a query"));
        CHECK_NOTHROW(world.endFrame());
    }
}

TEST_CASE_METHOD(Population, "a system sees each addition, change and removal once") {
    List added;
    List changed;
    List stripped;
    List lost;
    world.addSystem(Schedule::Update, [&](Query<Added<Health>> a, Query<Changed<Health>> c, Query<Removed<Health>> r,
                                          Removed<Health> gone) {
        added = entitiesOf(a);
        changed = entitiesOf(c);
        stripped = entitiesOf(r);
        lost.assign(gone.begin(), gone.end());
    });
    world.update(frame);
    CHECK(added == List{healthy, both, frozen});

    world.query<const Health>().each([](const Health&) {});
    CHECK(world.get<const Health>(both).value + static_cast<int>(world.query<Health>().count()) == 5);
    world.update(frame);
    CHECK(changed.empty());

    world.query<Health, With<Frozen>>().each([](Health& health) { ++health.value; });
    world.add(fast, Health{});
    world.remove<Health>(healthy);
    world.destroy(both);
    world.update(frame);
    CHECK(added == List{fast});
    CHECK(changed == List{frozen, fast});
    CHECK(stripped == List{healthy});
    CHECK(lost == List{healthy, both});

    world.get<Health>(fast).value = 1;
    world.update(frame);
    CHECK(changed == List{fast});
    CHECK(added.size() + stripped.size() + lost.size() == 0);
}

TEST_CASE_METHOD(Population, "a system does not see its own changes, and misses none while it is skipped") {
    bool enabled = true;
    int seen = 0;
    world.addSystem(Schedule::Update,
                    [&](Query<Speed, Changed<Speed>> speeds) { speeds.each([&](Speed&) { ++seen; }); },
                    {.when = [&] { return enabled; }});
    world.update(frame);
    world.update(frame);
    CHECK(seen == 3);
    enabled = false;
    world.add(fast, Speed{1});
    world.update(frame);
    world.update(frame);
    enabled = true;
    world.update(frame);
    CHECK(seen == 4);
}

TEST_CASE_METHOD(Population, "outside a system, change filters cover the current frame") {
    CHECK(world.query<Changed<Speed>>().count() == 3);
    world.endFrame();
    CHECK(world.query<Changed<Speed>>().empty());
    world.get<Speed>(fast).value = 0;
    CHECK(entitiesOf(world.query<Changed<Speed>>()) == List{fast});
}

TEST_CASE("change filters pick out exactly the touched entities of a large, changing world") {
    World world;
    List entities = world.createMany(6000, Health{}, Speed{});
    const auto changed = world.query<Changed<Health>, Without<Frozen>, Optional<const Speed>>();
    std::mt19937 random(6);
    for (int turn = 0; turn < 12; ++turn) {
        world.endFrame();
        std::set<Entity> touched;
        for (int i = 0; i < 1 << turn; ++i) {
            Entity& entity = entities[random() % entities.size()];
            const auto roll = random() % 8;
            if (roll == 0) {
                world.destroy(std::exchange(entity, world.create(Health{})));
            } else if (roll == 1 && !world.remove<Frozen>(entity)) {
                world.add(entity, Frozen{});
            } else if (roll == 2) {
                world.remove<Speed>(entity);
            }
            ++world.get<Health>(entity).value;
            touched.insert(entity);
        }
        std::erase_if(touched, [&](Entity entity) { return !world.alive(entity) || world.has<Frozen>(entity); });
        REQUIRE(entitiesOf(changed) == List(touched.begin(), touched.end()));
    }
}

TEST_CASE("a loop that stops early changes only what it visited") {
    World world;
    world.createMany(100, Health{});
    const auto changed = world.query<Changed<Health>>();
    world.endFrame();
    (*world.query<Health>().begin()).value = 1;
    CHECK(changed.count() == 1);
}

TEST_CASE("replacing a component, even one that cannot be assigned, hides it from no loop") {
    struct Fixed {
        const int value;
    };
    World world;
    const List entities = world.createMany(20, Fixed{1});
    int sum = 0;
    world.query<const Fixed>().each([&](const Fixed& fixed) {
        std::ranges::for_each(entities, [&](Entity entity) { world.add(entity, Fixed{2}); });
        sum += fixed.value;
    });
    CHECK(sum == 40);
}
