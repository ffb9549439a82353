#include "ecs/ecs_support.hpp"

#include <random>

using namespace test;
using namespace std::chrono_literals;

namespace {

List childrenOf(const World& world, Entity parent) {
    const auto* children = world.tryGet<Children>(parent);
    return children != nullptr ? List(children->begin(), children->end()) : List{};
}

struct Strip {
    Entity dot(Rgba color, auto... more) { return world.create(SpriteRenderer{solid(app, {1, 1}, color)}, more...); }
    /// Where in the top row the red dot is.
    int redColumn(Seconds length = App::defaultFrame) {
        app.step(length);
        const Image picture = app.screenshot();
        return static_cast<int>(std::ranges::find(picture.pixels(), red) - picture.pixels().begin());
    }

    App app = drawingApp({320, 8}).time({.fixedStep = 20ms}).use<EcsPlugin>().build();
    World& world = sceneOf(app).services().get<World>();
};

} // namespace

TEST_CASE("destruction cascades, detached children survive, and cycles are refused") {
    World world;
    const Entity r = world.create();
    const Entity a = world.create(Parent{r});
    const Entity b = world.create(Parent{r});
    const Entity c = world.create(Parent{a});
    const Entity d = world.create(Parent{a});
    CHECK(childrenOf(world, a) == List{c, d});
    world.remove<Parent>(d);
    world.destroy(a);
    world.destroy(a);
    CHECK(entitiesOf(world.query<>()) == List{r, b, d});
    CHECK_FALSE(world.has<Parent>(d));
    CHECK(childrenOf(world, r) == List{b});
    CHECK_THROWS_WITH(world.add(r, Parent{b}), Contains("cycle"));
    CHECK_THROWS_WITH(world.add(d, Parent{d}), Contains("cycle"));
    CHECK_THROWS_WITH(world.create(Parent{a}), Contains("not alive"));
    world.add(b, Parent{d});
    CHECK_FALSE(world.has<Children>(r));
    CHECK(world.size() == 3);
}

TEST_CASE("a chain may move under any entity but its own links") {
    World world;
    List chain{world.create()};
    for (int depth = 0; depth < 4; ++depth) {
        chain.push_back(world.create(Parent{chain.back()}));
    }
    for (const Entity link : chain) {
        CHECK_THROWS_WITH(world.add(chain.front(), Parent{link}), Contains("cycle"));
    }
    const Entity top = world.create();
    world.add(chain.front(), Parent{top});
    CHECK(childrenOf(world, top) == List{chain.front()});
}

TEST_CASE("a loop over children may destroy and add them") {
    World world;
    const Entity parent = world.create();
    const List first = world.createMany(10, Parent{parent});
    List added;
    for (const Entity child : world.get<Children>(parent)) {
        world.destroy(child);
        world.destroy(first.back());
        added.push_back(world.create(Parent{parent}));
    }
    world.endFrame();
    CHECK(added.size() == 9);
    world.destroy(added.back());
    added.pop_back();
    CHECK(childrenOf(world, parent) == added);
}

TEST_CASE("a very deep chain is placed and destroyed without recursion") {
    World world;
    const Entity top = world.create();
    Entity leaf = top;
    for (int depth = 0; depth < 100'000; ++depth) {
        leaf = world.create(Transform{{1, 0}}, Parent{leaf});
    }
    world.update(frame);
    CHECK(world.get<Placement>(leaf).state.transform.origin == Vec2{100'000, 0});
    world.destroy(top);
    CHECK(world.size() == 0);
}

TEST_CASE_METHOD(Strip, "world transforms have no frame of lag") {
    const auto spawnAndMove = [this](Local<bool> done) {
        if (!std::exchange(*done, true)) {
            const Entity parent = world.create(Transform{{100, 0}});
            const Entity child = dot(red, Transform{{10, 0}}, Parent{parent});
            CHECK(worldTransform(world, child).origin == Vec2{110, 0});
            world.get<Transform>(parent).location = {200, 0};
            CHECK(worldTransform(world, child).origin == Vec2{210, 0});
        }
    };
    world.addSystem(Schedule::Update, spawnAndMove);
    CHECK(redColumn() == 210);
    world.remove<Parent>(world.query<Entity, With<Parent>>().single());
    CHECK(redColumn() == 10);
}

TEST_CASE_METHOD(Strip, "a tree draws as one group, and inherits layer, visibility and opacity") {
    const auto top = [this] { return nextFrame(app).at(0, 0); };
    const Entity parent = dot(red);
    const Entity first = dot(green, Parent{parent}, ZIndex{9});
    const Entity second = dot(blue, Parent{parent});
    CHECK(top() == green);
    world.remove<ZIndex>(first);
    CHECK(top() == blue);
    world.add(second, ZIndex{99});
    const Entity other = dot(white);
    CHECK(top() == white);
    world.add(parent, Layer::ui());
    CHECK(top() == blue);
    world.add(parent, Visibility{.visible = false});
    CHECK(top() == white);
    world.destroy(other);
    world.add(parent, Visibility{.opacity = 0.5f});
    CHECK(difference(top(), {32, 64, 128, 255}) <= 1);
}

TEST_CASE_METHOD(Strip, "equal depths keep their order while other entities come and go") {
    std::mt19937 random(2);
    const SpriteRenderer bystander{solid(app, {1, 1}, white)};
    List others = world.createMany(300, Transform{{5, 5}}, bystander);
    const Entity under = dot(green, Transform{});
    const Entity over = dot(red, Transform{});
    for (int turn = 0; turn < 40; ++turn) {
        for (int i = 0; i < 10; ++i) {
            world.destroy(std::exchange(others[random() % others.size()], world.create(Transform{{5, 5}}, bystander)));
        }
        if (const Entity toggled = random() % 2 == 0 ? under : over; !world.remove<Frozen>(toggled)) {
            world.add(toggled, Frozen{});
        }
        REQUIRE(redColumn() == 0);
    }
}

TEST_CASE_METHOD(Strip, "an interpolated entity is drawn between its steps, unless teleported") {
    const Entity mover = world.create(Transform{}, Interpolated{});
    dot(red, Transform{{1, 0}}, Parent{mover});
    world.addSystem(Schedule::FixedUpdate, [mover](World& self) { self.get<Transform>(mover).location.x += 40; });
    CHECK(redColumn(20ms) == 1);
    CHECK(redColumn(5ms) == 11);
    CHECK(redColumn(10ms) == 31);
    CHECK(redColumn(10ms) == 51);
    teleport(world, mover, {200, 0});
    CHECK(redColumn(5ms) == 201);
    CHECK(redColumn(15ms) == 211);

    struct Overlay : Scene {
        [[nodiscard]] bool isOverlay() const override { return true; }
    };
    app.get<Scenes>().push<Overlay>();
    CHECK(redColumn(0ms) == 211);
    CHECK(redColumn(10ms) == 211);
}

TEST_CASE_METHOD(Strip, "a render system draws over the entity's sprite, in the entity's place") {
    dot(green, Transform{{7, 0}}, Health{});
    world.addSystem(Schedule::Render, [](World& self, RenderQueue& queue) {
        drawEach<Health>(self, queue, [&queue](const Health&, const RenderState& state) {
            queue.drawBox({.fill = colors::red}, state.transform, {2, 1});
        });
    });
    CHECK(redColumn() == 7);
}
