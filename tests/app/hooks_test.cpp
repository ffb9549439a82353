#include "support/support.hpp"

#include <thread>

using namespace test;

namespace {

/// Notes each hook, and throws in the one that is named.
struct Script : Journal {
    std::string failsAt;

    void pass(const std::string& hook) {
        note(hook);
        if (hook == failsAt) {
            throw Error("failed at ", hook);
        }
    }
};

template <char Name>
struct Probe : Initializable, Updatable, Renderable, Disposable {
    explicit Probe(Script& probeScript) : script(probeScript) {}
    ~Probe() override { script.note(concat("~", Name)); }
    void onStart() override { script.pass(concat(Name, " start")); }
    bool onInput(const Event& /*event*/) override {
        script.pass(concat(Name, " input"));
        return false;
    }
    void onFixedUpdate() override { script.pass(concat(Name, " fixed")); }
    void onUpdate() override { script.pass(concat(Name, " update")); }
    void onLateUpdate() override { script.pass(concat(Name, " late")); }
    void onRender(RenderQueue& /*queue*/) override { script.pass(concat(Name, " render")); }
    void onFrameEnd() override { script.pass(concat(Name, " end")); }
    void onDispose() override { script.pass(concat(Name, " dispose")); }
    Script& script;
};

struct Dependent : Probe<'D'> {
    Dependent(Script& script, Probe<'A'>& /*first*/, Probe<'B'>& /*second*/) : Probe(script) {}
    [[nodiscard]] int priority() const override { return -1; }
};

template <class Base, char Name>
struct Actor : Base {
    explicit Actor(Script& actorScript) : script(actorScript) {}
    void onStart() override { script.pass(concat(Name, " start")); }
    void onFixedUpdate() override { script.pass(concat(Name, " fixed")); }
    void onUpdate() override { script.pass(concat(Name, " update")); }
    void onLateUpdate() override { script.pass(concat(Name, " late")); }
    void onDestroy() override { script.pass(concat(Name, " destroy")); }
    Script& script;
};

struct ProbeNode : Actor<Node, 'n'> {
    using Actor::Actor;
    void onDraw(RenderQueue& /*queue*/, const RenderState& /*state*/) override { script.pass("n draw"); }
};

struct ProbeScene : Actor<Scene, 's'> {
    explicit ProbeScene(Script& script) : Actor(script) {
        add<ProbeNode>();
        script.pass("s built");
    }
};

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("a frame runs its phases in order: plugins, then nodes, then the scene") {
    Script script;
    {
        App app = blindApp().useInstance(script).use<Probe<'A'>>().useScoped<Probe<'S'>>().build();
        app.start<ProbeScene>();
        CHECK(script.take() == "A start, S start, s built, s start, A late, S late, n start, n late, s late, S render, "
                               "n draw, A render, A end, S end");
        app.inject(TextEvent{"é"});
        app.post([&script] { script.note("posted"); });
        app.step();
        CHECK(script.take() ==
              "posted, A input, S input, A fixed, S fixed, n fixed, s fixed, A update, S update, n update, s update, "
              "A late, S late, n late, s late, S render, n draw, A render, A end, S end");
    }
    CHECK(script.take() == "s destroy, n destroy, S dispose, ~S, A dispose, ~A");
}

TEST_CASE("dependencies start first, priority orders updates, and disposal is the exact reverse of starting") {
    Script script;
    {
        App app = blindApp().useInstance(script).use<Dependent>().use<Probe<'B'>>().use<Probe<'A'>>().build();
        CHECK(script.take() == "A start, B start, D start");
        app.step();
        CHECK_THAT(script.take(), Contains("D update, A update, B update"));
    }
    CHECK(script.take() == "D dispose, B dispose, A dispose, ~D, ~B, ~A");
}

TEST_CASE("an exception in any hook is logged, and all that started is disposed once") {
    Script script;
    script.failsAt = GENERATE("B start", "B input", "B fixed", "B update", "B late", "B render", "B end", "B dispose",
                              "S start", "S update", "S dispose", "s built", "s start", "s fixed", "s update", "s late",
                              "s destroy", "n start", "n fixed", "n update", "n late", "n draw", "n destroy");
    CAPTURE(script.failsAt);
    struct Typist {
        explicit Typist(Input& input) { input.post(TextEvent{"a"}); }
    };
    Journal log;
    const std::array words{"game", "--frames", "2"};
    const int code = App::create(3, words.data())
                         .headless(Graphics::Off)
                         .logTo(logInto(log))
                         .useInstance(script)
                         .use<Typist>()
                         .use<Probe<'A'>>()
                         .use<Probe<'B'>>()
                         .useScoped<Probe<'S'>>()
                         .run<ProbeScene>();
    CHECK(code == 1);
    CHECK(log.take() == "failed at " + script.failsAt);
    for (const std::string name : {"A", "B", "S"}) {
        const bool started = occurrences(script.text, name + " start") == 1 && script.failsAt != name + " start";
        CHECK(occurrences(script.text, name + " dispose") == (started ? 1 : 0));
    }
    CHECK(script.text.ends_with("A dispose, ~B, ~A"));
}

TEST_CASE("an app can go on stepping after a hook threw") {
    Script script;
    script.failsAt = GENERATE("n fixed", "n draw");
    App app = blindApp().useInstance(script).build();
    sceneOf(app).add<ProbeNode>();
    CHECK_THROWS_WITH(app.step(), Contains(script.failsAt));
    CHECK_FALSE(app.get<Time>().inFixedStep());
    script = {};
    app.step();
    CHECK(script.take() == "n fixed, n update, n late, n draw");
}

TEST_CASE("run needs no scene, and returns the first exit code") {
    struct Quitter : Updatable {
        Quitter(RunLoop& runLoop, Time& gameTime) : loop(runLoop), time(gameTime) {}
        void onUpdate() override {
            if (time.frameCount() == 3) {
                loop.exit(7);
                loop.exit(8);
            }
        }
        RunLoop& loop;
        Time& time;
    };
    App app = blindApp().use<Quitter>().build();
    CHECK(app.run() == 7);
    CHECK(app.get<Time>().frameCount() == 3);
    CHECK_THROWS_WITH(app.step(), Contains("finished running"));
}

TEST_CASE("other threads can post work, which runs on the app's thread in the next frame") {
    App app = blindApp().build();
    const std::thread::id home = std::this_thread::get_id();
    int ranAtHome = 0;
    const auto postMany = [&] {
        for (int i = 0; i < 500; ++i) {
            app.post([&] { ranAtHome += std::this_thread::get_id() == home ? 1 : 0; });
        }
    };
    std::thread first(postMany);
    std::thread second(postMany);
    app.step(50);
    first.join();
    second.join();
    app.post([&] { app.post([&] { ranAtHome = -1; }); });
    app.step();
    CHECK(ranAtHome == 1000);
    app.step();
    CHECK(ranAtHome == -1);
}

TEST_CASE("stepping from inside a frame is refused") {
    App app = blindApp().build();
    app.post([&app] { app.step(); });
    CHECK_THROWS_WITH(app.step(), Contains("inside a frame"));
}
