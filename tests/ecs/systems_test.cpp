#include "ecs/ecs_support.hpp"

using namespace test;

namespace {

template <class T>
void increment(Query<T> all) {
    for (T& each : all) {
        ++each.value;
    }
}

struct Census {
    std::size_t atRegistration = 0;
    std::size_t now = 0;
};

struct Counter : GameSystem {
    Counter(Journal& log, World& world, RenderQueue& /*queue*/) : journal(log), injected(world) {}
    [[nodiscard]] int priority() const override { return 5; }
    void update() override {
        ++runs;
        journal.note(&world() == &injected ? "counter" : "wrong world");
    }
    Journal& journal;
    World& injected;
    int runs = 0;
};

enum class Turn : std::uint8_t { Enemy };
enum class Mode : std::uint8_t { Title, Play, Pause };

struct Logged {
    auto says(std::string text) {
        return [this, text = std::move(text)] { journal.note(text); };
    }
    std::string update() {
        world.update(frame);
        return journal.take();
    }

    Journal journal;
    World world;
};

} // namespace

template <>
struct hibana::SystemParameter<Census> {
    explicit SystemParameter(World& world) : atRegistration(world.size()) {}
    [[nodiscard]] Census fetch(World& world) const { return {atRegistration, world.size()}; }
    std::size_t atRegistration;
};

TEST_CASE_METHOD(Logged, "functions, lambdas and templates are systems, with any parameters") {
    const Entity entity = world.create(Health{}, Speed{});
    world.services().provide(journal);
    world.addResource(Speed{7});
    world.addSystem(Schedule::Update, increment<Health>)
        .addSystem(Schedule::Update, &increment<Speed>)
        .addSystem(Schedule::Update,
                   [owned = std::make_unique<int>(0)](
                       const Query<const Health>& healths, Resource<Speed> speed, Local<int> first, Local<int> second,
                       const World& self, Journal& log, Census census, Resource<const Time> time) mutable noexcept {
                       log.note(concat(healths.single().value, " ", speed->value++, " ", ++*first, " ", --*second, " ",
                                       self.size(), " ", census.atRegistration, "/", census.now, " ", time->delta(),
                                       " ", ++*owned));
                   });
    world.update(1);
    world.create();
    world.update(0.5);
    CHECK(journal.take() == "1 7 1 -1 1 1/1 1 1, 2 8 2 -2 2 1/2 0.5 2");
    CHECK(world.get<Speed>(entity).value == 2);
    CHECK_THROWS_WITH(world.addSystem(Schedule::Update, [](Window&) {}), Contains("no service hibana::Window"));
}

TEST_CASE_METHOD(Logged, "systems run by schedule, then priority, then order of addition") {
    world.addSystem(Schedule::Render, says("render"))
        .addSystem(Schedule::PostUpdate, says("post"))
        .addSystem(Schedule::Update, says("b"))
        .addSystem(Schedule::Update, says("c"), {.name = "third"})
        .addSystem(Schedule::Update, says("a"), {.priority = -1})
        .addSystem(Turn::Enemy, says("enemy"))
        .addSystem(Schedule::PreUpdate, says("pre"))
        .addSystem(Schedule::FixedUpdate, says("fixed"))
        .addSystem(Schedule::Startup, says("startup"));
    CHECK(update() == "startup, fixed, pre, a, b, c, post, render");
    world.runSchedule(Turn::Enemy);
    world.addSystem(Schedule::Startup, says("latecomer"));
    CHECK(update() == "enemy, latecomer, fixed, pre, a, b, c, post, render");

    for (const SystemInfo& system : world.systems()) {
        journal.note(concat(system.schedule, ":", system.name));
    }
    CHECK_THAT(
        journal.take(),
        Contains(
            "Update:function, Update:third, PostUpdate:function, Render:Transform, Render:function, Turn 0:function"));
}

TEST_CASE_METHOD(Logged, "a system may add systems, but not run its own schedule") {
    world.addSystem(Schedule::Update, [this](Local<bool> done) {
        if (!std::exchange(*done, true)) {
            world.addSystem(Schedule::Update, says("new"), {.priority = -1});
        }
    });
    CHECK(update().empty());
    CHECK(update() == "new");
    world.addSystem(Turn::Enemy, [](World& self) { self.runSchedule(Turn::Enemy); });
    CHECK_THROWS_WITH(world.runSchedule(Turn::Enemy), Contains("inside itself"));
}

TEST_CASE_METHOD(Logged, "event systems and conditions run only when due") {
    world
        .addSystem(Schedule::Update, says("someone is hurt"),
                   {.when = [](Query<Health> hurt) { return !hurt.empty(); }})
        .addSystem(Schedule::PostUpdate, says("waiting"), {.when = eventWaiting<Frozen>()})
        .addSystem(onEvent<Frozen>(), says("frozen"));
    world.emit(Frozen{});
    world.emit(Frozen{});
    CHECK(update().empty());
    world.create(Health{});
    CHECK(update() == "frozen, someone is hurt, waiting");
    CHECK(update() == "someone is hurt");
}

TEST_CASE_METHOD(Logged, "states enter, pause, resume and exit as a stack") {
    for (const auto& [mode, name] : {std::pair{Mode::Title, "title"}, {Mode::Play, "play"}, {Mode::Pause, "pause"}}) {
        world.addSystem(whenEntered(mode), says(concat("+", name)))
            .addSystem(whenExited(mode), says(concat("-", name)))
            .addSystem(whenPaused(mode), says(concat("(", name)))
            .addSystem(whenResumed(mode), says(concat(name, ")")))
            .addSystem(whileIn(mode), says(name));
    }
    CHECK_THROWS_WITH(world.state<Mode>(), Contains("addState"));
    world.addState(Mode::Title);
    world.addSystem(Schedule::Update, [](State<Mode> mode) { mode.set(Mode::Play); }, {.when = inState(Mode::Title)});
    CHECK(update() == "+title, title");
    CHECK(update() == "-title, +play, play");
    world.state<Mode>().push(Mode::Pause);
    world.state<Mode>().push(Mode::Pause);
    CHECK(update() == "(play, +pause, pause");
    world.state<Mode>().pop();
    CHECK(update() == "-pause, play), play");
    world.state<Mode>().push(Mode::Pause);
    world.state<Mode>().push(Mode::Play);
    update();
    world.state<Mode>().pop(2);
    CHECK(update() == "-play, -pause, play), play");
    world.state<Mode>().pop();
    CHECK_THROWS_WITH(update(), Contains("cannot be popped"));
    CHECK_THROWS_WITH(world.addSystem(Mode::Play, says("never")), Contains("whileIn"));
}

TEST_CASE("commands wait for the end of the schedule, and those for a dead entity are dropped") {
    World world;
    const Entity doomed = world.create();
    const Entity kept = world.create(Frozen{});
    const auto payload = std::make_shared<int>();
    Entity spawned;
    Entity orphan;
    world.addSystem(Turn::Enemy, [&](Commands commands) {
        commands.despawn(doomed);
        spawned = commands.spawn(Health{1});
        commands.add(spawned, Speed{2});
        orphan = commands.spawn(Parent{doomed});
    });
    world.addSystem(Turn::Enemy, [&](Commands commands) {
        CHECK((world.alive(doomed) && !world.alive(spawned)));
        commands.add(doomed, payload);
        commands.add(kept, std::make_unique<int>(3));
        commands.remove<Frozen>(kept);
    });
    world.runSchedule(Turn::Enemy);
    CHECK(entitiesOf(world.query<>()) == List{kept, spawned});
    CHECK(world.get<Speed>(spawned).value == 2);
    CHECK((world.has<std::unique_ptr<int>>(kept) && !world.has<Frozen>(kept)));
    world.endFrame();
    world.createMany(5);
    CHECK_FALSE(world.alive(orphan));
    CHECK(world.query<std::shared_ptr<int>>().empty());
    CHECK(payload.use_count() == 1);
}

TEST_CASE("configured systems go into every world, or into those of one scene type") {
    struct Title : Scene {};
    struct Battle : Scene {};
    Journal journal;
    App app = blindApp()
                  .useInstance(journal)
                  .use<EcsPlugin>([](EcsConfig& ecs) { ecs.addSystem<Counter>().addSystem<TransformSystem>(); })
                  .use<EcsPlugin>([](EcsConfig& ecs) {
                      ecs.inScene<Battle>().addResource(Speed{3}).addSystem(
                          Schedule::Update,
                          [](Journal& log, Resource<Speed> speed) { log.note(concat("battle ", speed->value)); });
                  })
                  .build();
    const auto world = [&app]() -> World& { return app.get<EcsPlugin>().world(); };
    app.start<Title>();
    world().addSystem(Schedule::Update, [](Journal& log) { log.note("local"); });
    app.step(2);
    CHECK(journal.take() == "local, counter, local, counter");
    CHECK(world().addSystem<Counter>().runs == 2);
    CHECK(world().addSystem<Counter>().name() == "Counter");

    app.start<Battle>();
    app.step();
    CHECK(journal.take() == "battle 3, counter");
    const std::size_t systems = world().systems().size();
    world().addSystem<RenderSystem>();
    CHECK(world().addSystem<Counter>().runs == 1);
    CHECK(world().systems().size() == systems);
    CHECK_THROWS_WITH(world().update(frame), Contains("run by EcsPlugin"));
    CHECK_THROWS_WITH(world().endFrame(), Contains("run by EcsPlugin"));
}

TEST_CASE("a nested schedule applies its own commands and no others") {
    World world;
    const Entity doomed = world.create();
    world.addSystem(Turn::Enemy, [](Commands commands) { commands.spawn(Speed{}); });
    world.addSystem(Schedule::Update, [&](Commands commands) {
        commands.despawn(doomed);
        world.runSchedule(Turn::Enemy);
        CHECK((world.alive(doomed) && world.query<Speed>().count() == 1));
        commands.run([commands](World& self) {
            self.runSchedule(Turn::Enemy);
            commands.spawn(Health{});
        });
    });
    world.update(frame);
    CHECK(world.query<Speed>().count() == 2);
    CHECK(world.query<Health>().count() == 1);
    CHECK(world.size() == 3);
}

TEST_CASE("a class system takes arguments, and may keep a query") {
    struct Watcher : GameSystem {
        Watcher(World& world, int* counted) : changed(world.query<Changed<Health>>()), total(counted) {}
        void update() override { *total += static_cast<int>(changed.count()); }
        Query<Changed<Health>> changed;
        int* total;
    };
    int total = 0;
    App app = blindApp()
                  .use<EcsPlugin>([&total](EcsConfig& ecs) { ecs.addSystem<Watcher>({.name = "watch"}, &total); })
                  .build();
    sceneOf(app).services().get<World>().create(Health{});
    app.step(3);
    CHECK(total == 1);
    CHECK(World().addSystem<Watcher>(&total).name() != "watch");
}

TEST_CASE_METHOD(Logged,
                 "a system's own changes do not trigger its condition, and a startup system waits for its own") {
    const Condition changed = [](Query<Changed<Health>> healths) { return !healths.empty(); };
    world.addSystem(Schedule::Startup, says("startup"), {.when = changed})
        .addSystem(Schedule::Update, increment<Health>, {.when = changed});
    CHECK(update().empty());
    const Entity entity = world.create(Health{});
    CHECK(update() == "startup");
    CHECK(update().empty());
    CHECK(world.get<Health>(entity).value == 1);
}
