#include "support/support.hpp"

using namespace test;
using namespace std::chrono_literals;

namespace {

/// Notes what each fixed step and each frame sees of the space bar and the mouse.
struct Watcher : Scene {
    explicit Watcher(Journal& seen) : journal(seen) {}
    void onFixedUpdate() override { look("step"); }
    void onUpdate() override { look("frame"); }
    void look(std::string_view who) {
        const ButtonState space = keyboard()[Key::Space];
        const float moved = mouse().motion().x;
        journal.note(
            concat(who, space.pressed() ? "+" : "", space.released() ? "-" : "", moved != 0 ? concat(moved) : ""));
    }
    Journal& journal;
};

struct Taker : Updatable {
    bool onInput(const Event& /*event*/) override {
        ++seen;
        return greedy;
    }
    bool greedy = false;
    int seen = 0;
};

struct LaterTaker : Taker {
    [[nodiscard]] int priority() const override { return 1; }
};

} // namespace

TEST_CASE("frames and fixed steps each see an edge exactly once") {
    Journal journal;
    App app = blindApp().time({.fixedStep = 20ms}).useInstance(journal).build();
    app.start<Watcher>();
    SECTION("when frames are shorter than a step") {
        app.inject(MouseMoveEvent{{0, 0}});
        app.inject(MouseMoveEvent{{10, 0}});
        tap(app, Key::Space);
        app.step(5ms);
        app.inject(MouseMoveEvent{{18, 0}});
        app.step(4, 5ms);
        CHECK(journal.take() == "frame+-10, frame8, frame, step+-18, frame, frame");
    }
    SECTION("when a frame has several steps") {
        app.inject(KeyEvent{Key::Space, true});
        app.step(60ms);
        app.inject(KeyEvent{Key::Space, true, true});
        app.step(20ms);
        CHECK(journal.take() == "step+, step, step, frame+, step, frame");
    }
    SECTION("but not across a change of scene") {
        app.inject(KeyEvent{Key::Space, true});
        app.get<Scenes>().load<Watcher>();
        app.step(5ms);
        app.step(15ms);
        CHECK(journal.take() == "frame+, step, frame");
        CHECK(app.get<Keyboard>()[Key::Space].held());
    }
}

TEST_CASE("a release goes where its press went") {
    App app = blindApp().use<LaterTaker>().use<Taker>().build();
    auto& taker = app.get<Taker>();
    app.inject(KeyEvent{Key::A, true});
    app.step();
    taker.greedy = true;
    app.inject(KeyEvent{Key::B, true});
    app.inject(KeyEvent{Key::A, false});
    app.inject(MouseMoveEvent{{5, 6}});
    app.step();
    CHECK_FALSE(app.get<Keyboard>()[Key::A].held());
    CHECK_FALSE(app.get<Keyboard>()[Key::B].held());
    CHECK(app.get<Mouse>().position() == Vec2{5, 6});
    taker.greedy = false;
    app.inject(KeyEvent{Key::B, false});
    app.step();
    CHECK(taker.seen == 5);
    CHECK(app.get<LaterTaker>().seen == 2);
}

TEST_CASE("losing the focus releases keys and buttons, once") {
    Journal journal;
    App app = blindApp().useInstance(journal).build();
    app.start<Watcher>();
    app.inject(KeyEvent{Key::Space, true});
    app.inject(MouseButtonEvent{MouseButton::Left, true});
    app.step();
    app.inject(FocusEvent{false});
    app.step();
    CHECK_FALSE(app.get<Mouse>()[MouseButton::Left].held());
    app.inject(KeyEvent{Key::Space, false});
    app.step();
    CHECK(journal.take() == "step+, frame+, step-, frame-, step, frame");
}

TEST_CASE("the arrows give a direction of length one") {
    App app = blindApp().build();
    app.inject(KeyEvent{Key::Left, true});
    app.step();
    CHECK(app.get<Keyboard>().arrows() == Vec2{-1, 0});
    app.inject(KeyEvent{Key::Down, true});
    app.step();
    CHECK(length(app.get<Keyboard>().arrows() - Vec2{-0.7071f, 0.7071f}) < 1e-4f);
}

TEST_CASE("an action is pressed by any of its keys, or by code") {
    struct Jumper : Scene {
        void onUpdate() override {
            const ButtonState jump = services().get<InputMap>()["Jump"];
            services().get<Journal>().note(
                concat(jump.pressed() ? "+" : "", jump.released() ? "-" : "", jump.held() ? "held" : ""));
        }
    };
    App app = blindApp().use<Journal>().use<InputMap>().build();
    auto& actions = app.get<InputMap>();
    actions.createAction("Jump");
    actions.bind("Jump", Key::W);
    actions.bind("Jump", Key::Up);
    app.start<Jumper>();
    for (const KeyEvent event : {KeyEvent{Key::W, true}, {Key::Up, true}, {Key::W, false}, {Key::Up, false}}) {
        app.inject(event);
        app.step();
    }
    actions.fire("Jump");
    app.step();
    CHECK(app.get<Journal>().take() == "+held, held, held, -, +-");
    CHECK_THROWS_WITH(actions.fire("Jupm"), Contains("\"Jupm\"") && Contains("Known actions: Jump"));
}

TEST_CASE("binding a key that is down holds the action without pressing it") {
    App app = blindApp().use<InputMap>().build();
    auto& actions = app.get<InputMap>();
    app.inject(KeyEvent{Key::Space, true});
    app.step();
    actions.createAction("Jump");
    actions.bind("Jump", Key::Space);
    app.get<Input>().handle(MouseMoveEvent{}, [](const Event&) { return true; });
    CHECK(actions["Jump"].held());
    CHECK_FALSE(actions["Jump"].pressed());
}
