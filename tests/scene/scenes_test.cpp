#include "support/support.hpp"

#include <hibana/ecs.hpp>

using namespace test;

namespace {

/// A component that notes the end of the world that holds it.
struct Witness {
    std::shared_ptr<void> note;
};

template <char Name>
struct Level : Scene {
    Level(Journal& levelJournal, World& levelWorld) : journal(levelJournal), world(levelWorld) {
        note("built");
        world.create(Witness{{nullptr, [&log = journal](void*) { log.note(concat(Name, " world gone")); }}});
        world.addSystem(Schedule::Startup, [this] { note("startup"); });
        world.addSystem(Schedule::Update, [this] { ++updates; });
    }
    ~Level() override { note("deleted"); }
    void onStart() override { note("start"); }
    void onPause() override { note("pause"); }
    void onResume() override { note("resume"); }
    void onDestroy() override { note("destroy"); }
    void note(std::string_view what) { journal.note(concat(Name, " ", what)); }

    Journal& journal;
    World& world;
    int updates = 0;
};

struct Stack {
    Stack() {
        app.start<Level<'A'>>();
        scenes.willChange.connect([this](SceneTransition change) {
            journal.note(std::array{"Load", "Push", "Pop"}.at(static_cast<std::size_t>(change)));
        });
        journal.take();
    }
    std::string step() {
        app.step();
        return journal.take();
    }

    Journal journal;
    App app = blindApp().useInstance(journal).use<EcsPlugin>().build();
    Scenes& scenes = app.get<Scenes>();
};

struct Painted : Scene {
    Painted(Color color, float size, int zIndex, bool overlay) : overlays(overlay) {
        add<RectangleShape>(Vec2(size), color)->setZIndex(zIndex);
    }
    [[nodiscard]] bool isOverlay() const override { return overlays; }
    bool overlays;
};

} // namespace

TEST_CASE_METHOD(Stack, "load destroys the top scene's world and makes a new one") {
    scenes.load<Level<'B'>>();
    CHECK(journal.take().empty());
    CHECK(step() == "Load, A destroy, A deleted, A world gone, B built, B start, B startup");
    CHECK(scenes.size() == 1);
    CHECK(&app.get<EcsPlugin>().world() == &dynamic_cast<Level<'B'>&>(*scenes.top()).world);
}

TEST_CASE_METHOD(Stack, "push freezes a world, and pop destroys the top one and resumes it") {
    auto& below = dynamic_cast<Level<'A'>&>(*scenes.top());
    scenes.push<Level<'B'>>();
    CHECK(step() == "Push, A pause, B built, B start, B startup");
    app.step(5);
    CHECK(below.updates == 1);
    CHECK(dynamic_cast<Level<'B'>&>(*scenes.top()).updates == 5);
    CHECK(&app.get<EcsPlugin>().world() != &below.world);

    scenes.pop();
    CHECK(step() == "Pop, B destroy, B deleted, B world gone, A resume");
    app.step();
    CHECK(below.updates == 2);
    CHECK(&app.get<EcsPlugin>().world() == &below.world);
    CHECK(below.world.size() == 1);
}

TEST_CASE_METHOD(Stack, "reset destroys every world from the top down, and resumes none") {
    scenes.push<Level<'B'>>();
    step();
    scenes.reset<Level<'C'>>();
    CHECK(step() == "Pop, B destroy, B deleted, B world gone, Load, A destroy, A deleted, A world gone, C built, C "
                    "start, C startup");
    CHECK(scenes.size() == 1);
}

TEST_CASE_METHOD(Stack, "transitions run in order, and a repeated one counts once") {
    scenes.push<Level<'B'>>();
    scenes.push<Level<'C'>>();
    scenes.push<Level<'B'>>();
    scenes.push<Level<'D'>>();
    CHECK_THAT(step(), Contains("B start, B startup, Push, B pause, C built"));
    CHECK(scenes.size() == 4);
    scenes.pop();
    scenes.pop();
    step();
    CHECK(scenes.size() == 3);
    scenes.pop(2);
    CHECK(step() == "Pop, C destroy, C deleted, C world gone, Pop, B destroy, B deleted, B world gone, A resume");
}

TEST_CASE_METHOD(Stack, "popping the last scene exits") {
    scenes.pop(5);
    CHECK(app.run() == 0);
    CHECK(journal.take() == "Pop, A destroy, A deleted, A world gone");
    CHECK_THROWS_WITH(app.get<EcsPlugin>().world(), Contains("no World"));
}

TEST_CASE("a queued scene's arguments are stored by value") {
    struct Greeter : Scene {
        Greeter(Journal& journal, const std::string& name, std::unique_ptr<int> number) {
            journal.note(concat(name, *number));
        }
    };
    App app = blindApp().use<Journal>().build();
    {
        std::string name = "a name that is too long to be stored in place ";
        app.get<Scenes>().load<Greeter>(name, std::make_unique<int>(2));
        name.clear();
    }
    app.step();
    CHECK(app.get<Journal>().take() == "a name that is too long to be stored in place 2");
}

TEST_CASE("a scene that reloads itself as it starts does not hang the frame") {
    struct Restless : Scene {
        void onStart() override { scenes().load<Restless>(); }
    };
    App app = blindApp().build();
    app.start<Restless>();
    app.step(2);
    CHECK(app.get<Scenes>().size() == 1);
}

TEST_CASE("a covered scene shows only under an overlay, and always beneath it") {
    App app = drawingApp().build();
    app.start<Painted>(colors::red, 40.f, 100, false);
    app.get<Scenes>().push<Painted>(colors::green, 20.f, -100, true);
    Image frame = nextFrame(app);
    CHECK(frame.at(10, 10) == green);
    CHECK(frame.at(30, 30) == red);
    app.get<Scenes>().push<Painted>(colors::blue, 5.f, 0, false);
    frame = nextFrame(app);
    CHECK(frame.at(2, 2) == blue);
    CHECK(frame.at(10, 10) == black);
}

TEST_CASE("scenes and nodes cannot be constructed by hand") {
    CHECK_THROWS_WITH(Scene(), Contains("scenes().load<S>()"));
    CHECK_THROWS_WITH(Container(), Contains("add<T>()"));
}

TEST_CASE_METHOD(Stack, "a push that fails resumes the scene below") {
    struct Broken : Scene {
        Broken() { throw Error("broken"); }
    };
    scenes.push<Broken>();
    CHECK_THROWS_WITH(app.step(), "broken");
    CHECK(journal.take() == "Push, A pause, A resume");
}
