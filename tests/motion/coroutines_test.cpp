#include "support/support.hpp"

#include <hibana/ecs.hpp>

#include <atomic>
#include <thread>

using namespace test;

namespace {

/// Notes its destruction.
struct Witness : Pinned {
    explicit Witness(Journal& notes) : journal(notes) {}
    ~Witness() { journal.note("gone"); } // NOLINT(bugprone-exception-escape)
    Journal& journal;
};

struct Script {
    Task<> ticking() {
        const Witness local(journal);
        while (true) {
            co_await waitFrames(1);
            journal.note("tick");
        }
    }
    std::string step(int frames = 1) {
        app.step(frames);
        return journal.take();
    }
    void noteFrame() { journal.note(concat(scene.time().frameCount())); }

    Journal journal;
    App app = blindApp().use<EcsPlugin>().build();
    Scene& scene = sceneOf(app);
    Coroutines& coroutines = scene.coroutines();
};

Task<int> doubled(int number) { co_return 2 * number; }

Task<int> failLater() {
    co_await waitFrames(1);
    throw Error("late");
}

} // namespace

TEST_CASE_METHOD(Script, "a coroutine begins after the next update, and waits for frames, seconds and conditions") {
    bool open = false;
    coroutines.start([&]() -> Task<> {
        noteFrame();
        co_await waitFrames(2);
        noteFrame();
        co_await waitSeconds(1);
        noteFrame();
        co_await waitUntil([&] { return open; });
        noteFrame();
    });
    CHECK(step(99) == "1, 3, 63");
    open = true;
    CHECK(step() == "100");
    CHECK(coroutines.count() == 0);
}

TEST_CASE_METHOD(Script, "waits that follow each other do not drift, and follow their clock") {
    std::array<int, 2> counts{};
    for (const Clock clock : {Clock::Game, Clock::Unscaled}) {
        coroutines.start([&counts, clock]() -> Task<> {
            for (;; ++counts.at(static_cast<std::size_t>(clock))) {
                co_await waitSeconds(0.04, clock);
            }
        });
    }
    scene.time().setTimeScale(0.5f);
    step(601);
    CHECK(counts == std::array{125, 250});
    scene.time().setTimeScale(0);
    step(60);
    CHECK(counts == std::array{125, 275});
}

TEST_CASE_METHOD(Script, "a coroutine waits for a signal, a tween and another coroutine") {
    Signal<std::string_view> said;
    const Coroutine listener = coroutines.start([&]() -> Task<> {
        journal.note(co_await waitFor(said));
        co_await scene.tweens().play(Tween::pause(0.05));
        noteFrame();
    });
    coroutines.start([&]() -> Task<> {
        co_await listener;
        noteFrame();
    });
    step();
    said.emit(std::string(30, 'a'));
    said.emit("too late");
    CHECK(step(10) == std::string(30, 'a') + ", 5, 5");
}

TEST_CASE_METHOD(Script, "awaited tasks give their results, and any number of them fit on the stack") {
    int sum = 0;
    coroutines.start([&]() -> Task<> {
        for (int i = 0; i < 200'000; ++i) {
            sum += co_await doubled(1);
        }
    });
    step();
    CHECK(sum == 400'000);
}

TEST_CASE_METHOD(Script, "a coroutine ends with its node, entity or scene, or when it is stopped") {
    const auto node = scene.add<Container>();
    World& world = app.get<EcsPlugin>().world();
    const Entity entity = world.create();
    const std::array handles{coroutines.start(node, ticking()), coroutines.start(tetherTo(world, entity), ticking()),
                             coroutines.start(ticking()), coroutines.start(ticking()),
                             app.get<Coroutines>().start(ticking())};
    CHECK(step(2) == "tick, tick, tick, tick, tick");
    node->destroy();
    world.destroy(entity);
    CHECK_FALSE(handles[1].isRunning());
    CHECK(step() == "tick, tick, tick, gone, gone");
    handles[2].stop();
    CHECK(journal.take() == "gone");
    scene.scenes().load<Scene>();
    CHECK(step(2) == "tick, tick, gone, tick");
    CHECK(handles[4].isRunning());
}

TEST_CASE_METHOD(Script, "a coroutine may stop itself or destroy its owner, and keeps its captures") {
    const auto node = scene.add<Container>();
    const bool destroys = GENERATE(true, false);
    coroutines.start(node, [this, node, destroys, text = std::string(40, 'x')]() -> Task<> {
        const Witness local(journal);
        co_await waitFrames(1);
        destroys ? node->destroy() : coroutines.stopAll();
        co_await doubled(1);
        journal.note(text);
        co_await waitFrames(1);
        journal.note("too far");
    });
    CHECK(step(3) == std::string(40, 'x') + ", gone");
}

TEST_CASE("a coroutine's locals go before its node, and none begins if a constructor fails") {
    struct Guarded : Node {
        explicit Guarded(Journal& notes) : journal(notes) {
            scene().scenes().foreground().coroutines().start(this, guard());
        }
        ~Guarded() override { journal.note("freed"); } // NOLINT(bugprone-exception-escape)
        Task<> guard() {
            const Witness local(journal);
            co_await waitSeconds(99);
        }
        Journal& journal;
    };
    struct Doomed : Scene {
        Doomed() {
            add<Guarded>();
            throw Error("no");
        }
    };
    Journal journal;
    App app = blindApp().useInstance(journal).build();
    sceneOf(app).add<Guarded>();
    app.get<Scenes>().load<Scene>();
    app.step();
    CHECK(journal.take() == "gone, freed");
    app.get<Scenes>().push<Doomed>();
    CHECK_THROWS_WITH(app.step(), "no");
    app.step();
    CHECK(journal.take() == "freed");
}

TEST_CASE_METHOD(Script, "coroutines freeze while their scene is covered") {
    coroutines.start([&]() -> Task<> {
        co_await waitSeconds(0.1, Clock::Unscaled);
        noteFrame();
    });
    step(2);
    scene.scenes().push<Scene>();
    step(50);
    scene.scenes().pop();
    CHECK(step(10) == "57");
}

TEST_CASE_METHOD(Script, "an exception in a coroutine goes to its awaiter, and else out of the frame") {
    coroutines.start([&]() -> Task<> {
        try {
            co_await failLater();
        } catch (const Error& error) {
            journal.note(error.what());
        }
        co_await failLater();
    });
    CHECK(step(2) == "late");
    CHECK_THROWS_WITH(app.step(), "late");
    CHECK(coroutines.count() == 0);
    coroutines.start(Task<>());
    CHECK_THROWS_WITH(app.step(), Contains("only once"));
    coroutines.start([]() -> Task<> { co_await std::suspend_always(); });
    CHECK_THROWS_WITH(app.step(), Contains("not a Wait"));
}

TEST_CASE("an exception in a coroutine reaches run") {
    struct Doomed : Scene {
        Doomed() {
            coroutines().start([]() -> Task<> { co_await failLater(); });
        }
    };
    Journal logged;
    CHECK(blindApp().logTo(logInto(logged)).run<Doomed>() == 1);
    CHECK_THAT(logged.take(), Contains("late"));
}

TEST_CASE_METHOD(Script, "background work runs on another thread, and gives its result or its exception") {
    const Coroutine handle = coroutines.start([&]() -> Task<> {
        const std::thread::id worker = co_await inBackground([] { return std::this_thread::get_id(); });
        journal.note(concat(worker != std::this_thread::get_id()));
        try {
            co_await inBackground([] { throw Error("bad"); });
        } catch (const Error& error) {
            journal.note(error.what());
        }
    });
    while (handle.isRunning()) {
        app.step();
    }
    CHECK(journal.take() == "true, bad");
}

TEST_CASE_METHOD(Script, "stopping a coroutine asks its background work to stop, and waits for it") {
    std::atomic<bool> returned = false;
    const Coroutine handle = coroutines.start([&]() -> Task<> {
        co_await inBackground([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                std::this_thread::yield();
            }
            returned = true;
        });
    });
    step(3);
    CHECK_FALSE(returned);
    handle.stop();
    CHECK(returned);
}
