#include "ecs/ecs_support.hpp"

#include <numeric>

using namespace test;
using namespace std::chrono_literals;

namespace {

/// Move-only, to show that no event is copied.
using Number = std::unique_ptr<int>;

struct Listeners {
    Listeners() {
        const auto into = [](std::vector<int>& heard) {
            return [&heard](EventReader<Number> numbers) {
                for (const Number& number : numbers) {
                    heard.push_back(*number);
                }
            };
        };
        world.addSystem(Schedule::Update, into(perFrame)).addSystem(Schedule::FixedUpdate, into(perStep));
    }

    void countTo(int last, Seconds frameLength) {
        for (int number = 1; number <= last; ++number) {
            world.emit(std::make_unique<int>(number));
            world.update(frameLength);
        }
    }

    World world{TimeConfig{.fixedStep = 20ms}};
    std::vector<int> perFrame;
    std::vector<int> perStep;
};

} // namespace

TEST_CASE_METHOD(Listeners, "per-frame and fixed-step readers each get every event once, in order") {
    countTo(100, GENERATE(5ms, 60ms));
    world.update(20ms);
    world.update(20ms);
    std::vector<int> expected(100);
    std::iota(expected.begin(), expected.end(), 1);
    CHECK(perFrame == expected);
    CHECK(perStep == expected);
}

TEST_CASE_METHOD(Listeners, "while game time is stopped, the backlog for the fixed step is capped") {
    world.services().get<Time>().setTimeScale(0);
    countTo(10'000, 20ms);
    world.services().get<Time>().setTimeScale(1);
    world.update(20ms);
    CHECK(perFrame.size() == 10'000);
    CHECK(perStep.size() == 4096 + 1);
    CHECK(perStep.back() == 10'000);
}

TEST_CASE("nodes, the scene and systems all read an event in the next frame, and only then") {
    struct Ping {
        char from = 0;
    };
    static const auto talk = [](Services& services, char name) {
        auto& world = services.get<World>();
        std::string heard;
        for (const Ping ping : world.readEvents<Ping>()) {
            heard += ping.from;
        }
        services.get<Journal>().note(concat(name, ":", heard));
        if (services.get<Time>().frameCount() == 1) {
            world.emit(Ping{name});
        }
    };
    struct Talker : Node {
        void onUpdate() override { talk(services(), 'n'); }
    };
    struct Chat : Scene {
        explicit Chat(World& world) {
            add<Talker>();
            world.addSystem(Schedule::Update, [](Services& services) { talk(services, 'e'); });
        }
        void onLateUpdate() override { talk(services(), 's'); }
    };
    App app = blindApp().use<Journal>().use<EcsPlugin>().build();
    app.start<Chat>();
    app.get<Journal>().take();
    app.step(3);
    CHECK(app.get<Journal>().take() == "e:, n:, s:, e:ens, n:ens, s:ens, e:, n:, s:");
}

TEST_CASE("a covered world keeps its events") {
    App app = blindApp().use<EcsPlugin>().build();
    app.start();
    World& world = app.get<EcsPlugin>().world();
    std::size_t heard = 0;
    world.addSystem(Schedule::Update, [&heard](EventReader<Frozen> events) { heard += events.size(); });
    world.emit(Frozen{});
    app.get<Scenes>().push<Scene>();
    app.step(5);
    app.get<Scenes>().pop();
    app.step();
    CHECK(heard == 0);
    app.step(3);
    CHECK(heard == 1);
}

TEST_CASE("under an overlay, a world repeats no event to its render systems, and still runs destructors") {
    struct Overlay : Scene {
        [[nodiscard]] bool isOverlay() const override { return true; }
    };
    App app = blindApp().use<EcsPlugin>().build();
    auto& world = sceneOf(app).services().get<World>();
    std::size_t heard = 0;
    world.addSystem(Schedule::Render, [&heard](EventReader<Frozen> events) { heard += events.size(); });
    world.emit(Frozen{});
    app.step();
    const auto payload = std::make_shared<int>();
    world.destroy(world.create(payload));
    app.get<Scenes>().push<Overlay>();
    app.step();
    CHECK(payload.use_count() == 1);
    app.step(5);
    app.get<Scenes>().pop();
    app.step(3);
    CHECK(heard == 1);
}

TEST_CASE("a plugin that steps before the ECS reads each event once") {
    struct Physics : Updatable {
        explicit Physics(EcsPlugin& plugin) : ecs(plugin) {}
        [[nodiscard]] int priority() const override { return -1; }
        void onFixedUpdate() override { heard += ecs.world().readEvents<Frozen>().size(); }
        EcsPlugin& ecs;
        std::size_t heard = 0;
    };
    App app = blindApp().use<Physics>().use<EcsPlugin>().build();
    for (int i = 0; i < 10; ++i) {
        sceneOf(app).services().get<World>().emit(Frozen{});
        app.step(50ms);
    }
    app.step(2, 50ms);
    CHECK(app.get<Physics>().heard == 10);
}
