#include "support/support.hpp"

#include <hibana/ecs.hpp>

#include <random>

using namespace test;
using namespace std::chrono_literals;

namespace {

struct Stopwatch {
    Tween slide(float from, float to, double seconds) {
        return Tween::between(from, to, seconds, [this](float next) { value = next; });
    }
    Tween slideTo(float to, double seconds) {
        return Tween::to(to, seconds, [this] { return value; }, [this](float next) { value = next; });
    }
    Tween say(const char* word) {
        return Tween::call([this, word] { journal.note(word); });
    }
    /// The value after each of that many quarter seconds.
    std::string trace(int count) {
        Journal values;
        for (int i = 0; i < count; ++i) {
            app.step(250ms);
            values.note(concat(value));
        }
        return values.take();
    }

    float value = 0;
    Journal journal;
    App app = blindApp().use<EcsPlugin>().build();
    Scene& scene = sceneOf(app);
    Tweens& tweens = scene.tweens();
};

} // namespace

TEST_CASE("every easing runs from 0 to 1 with no jump") {
    using namespace easing;
    for (const Easing curve : {linear, sine, quad, cubic, quart, quint, expo, circ, back, elastic, bounce, out<bounce>,
                               inOut<elastic>, inOut<quad>}) {
        CHECK(curve(0) == Approx(0).margin(1e-6));
        CHECK(curve(1) == Approx(1).margin(1e-6));
        float largestStep = 0;
        for (int i = 0; i < 10'000; ++i) {
            largestStep = std::max(
                largestStep, std::abs(curve(static_cast<float>(i + 1) / 1e4f) - curve(static_cast<float>(i) / 1e4f)));
        }
        CHECK(largestStep < 0.02f);
    }
    CHECK(out<quad>(0.5f) == 0.75f);
    CHECK(inOut<cubic>(0.25f) == 0.0625f);
    CHECK(out<bounce>(0.5f) == Approx(0.765625));
    CHECK(back(0.42f) == Approx(-0.1).margin(0.001));
}

TEST_CASE_METHOD(Stopwatch, "a tween has a delay, an easing, repeats and a yo-yo") {
    SECTION("delay") {
        tweens.play(slide(4, 8, 0.5).ease(easing::quad).delay(0.5));
        CHECK(trace(5) == "0, 4, 5, 8, 8");
    }
    SECTION("repeat") {
        tweens.play(slide(0, 4, 0.5).repeat(2));
        CHECK(trace(5) == "2, 0, 2, 4, 4");
    }
    SECTION("yo-yo") {
        tweens.play(slide(0, 4, 0.5).yoyo());
        CHECK(trace(5) == "2, 4, 2, 0, 0");
    }
    CHECK(tweens.count() == 0);
}

TEST_CASE_METHOD(Stopwatch, "a sequence's steps start from where the last ended, and no time is lost between them") {
    tweens.play(Tween::sequence(slideTo(8, 0.125), say("a"), slideTo(0, 0.5),
                                Tween::group(say("b"), Tween::pause(0.125)), say("c"))
                    .yoyo()
                    .repeat());
    CHECK(trace(3) == "6, 2, 0");
    CHECK(journal.take() == "a, b, c");
    CHECK(trace(4) == "2, 6, 0, 6");
    CHECK(journal.take() == "a");
}

TEST_CASE_METHOD(Stopwatch, "a tween ends on the same value, after the same calls, at any frame rate") {
    std::mt19937 random(GENERATE(range(0U, 20U)));
    const TweenHandle handle = tweens.play(
        Tween::sequence(slideTo(3, 0.01).yoyo().repeat(5), say("a"), slideTo(0.1f, 0.07)).repeat(3).then(say("end")));
    while (handle.isPlaying()) {
        app.step(std::chrono::milliseconds(random() % 250));
    }
    CHECK(value == 0.1f);
    CHECK(journal.take() == "a, a, a, end");
}

TEST_CASE_METHOD(Stopwatch, "in a group, the tween that ends last has the last word") {
    tweens.play(Tween::group(slide(0, 100, 1), slide(0, 50, 0.5))).finish();
    CHECK(value == 100);
}

TEST_CASE_METHOD(Stopwatch, "a tween can be paused, stopped and finished, also by its own steps") {
    TweenHandle handle;
    SECTION("from outside") {
        handle = tweens.play(slide(0, 4, 1).then(say("end")));
        handle.setPaused(true);
        CHECK(trace(2) == "0, 0");
        handle.finish();
        CHECK(concat(value, journal.take()) == "4end");
    }
    SECTION("stopped from inside") {
        handle = tweens.play(Tween::pause(0.1).then([&] { handle.stop(); }).then(slide(1, 4, 0.1)));
        CHECK(trace(1) == "0");
    }
    SECTION("finished from inside") {
        handle = tweens.play(Tween::pause(0.1).then([&] { handle.finish(); }).then(slide(1, 4, 9)));
        CHECK(trace(1) == "4");
    }
    CHECK_FALSE(handle.isPlaying());
}

TEST_CASE_METHOD(Stopwatch, "tweens change nodes and entities, and end when those have gone") {
    World& world = app.get<EcsPlugin>().world();
    const auto sprite = scene.add<Sprite>();
    const Entity entity = world.create(Transform{}, SpriteRenderer{});
    tweens.play(Tween::group(moveTo(sprite, {8, 4}, 0.5), turnTo(sprite, 720_deg, 0.5),
                             tintTo(sprite, colors::red, 0.5), tweenOf(world, entity, &Transform::location, {8, 4}, 1))
                    .repeat());
    trace(1);
    CHECK(sprite->location() == Vec2{4, 2});
    CHECK(sprite->angle() == 360_deg);
    CHECK(sprite->tint() == Color{1, 0.5f, 0.5f, 1});
    sprite->destroy();
    trace(1);
    CHECK(world.get<Transform>(entity).location == Vec2{4, 2});
    world.remove<Transform>(entity);
    trace(1);
    CHECK(tweens.count() == 0);
}

TEST_CASE_METHOD(Stopwatch, "tweens follow the time scale unless told not to, and freeze with their scene") {
    const bool scaled = GENERATE(true, false);
    tweens.play(slide(0, 16, 2), scaled ? Clock::Game : Clock::Unscaled);
    scene.time().setTimeScale(0.5f);
    scene.scenes().push<Scene>();
    CHECK(trace(2) == (scaled ? "1, 1" : "2, 2"));
    scene.scenes().pop();
    CHECK(trace(2) == (scaled ? "1, 2" : "2, 4"));
}

TEST_CASE_METHOD(Stopwatch, "tweens with times that make no sense are refused, or end each frame") {
    CHECK_THROWS_AS(slide(0, 1, -1), Error);
    CHECK_THROWS_AS(slide(0, 1, 1).delay(std::nan("")), Error);
    CHECK_THROWS_AS(slide(0, 1, 1).repeat(0), Error);
    tweens.play(slide(0, 1, 1e-30).repeat());
    CHECK_THROWS_WITH(say("again").delay(1).repeat(), Contains("for a timer"));
    Tween chain = say("once");
    for (int i = 0; i < 50'000; ++i) {
        chain = std::move(chain).then(Tween::pause(0.001));
    }
    tweens.play(std::move(chain));
    tweens.play(Tween::sequence(Tween::pause(1).repeat(), say("never")).repeat());
    trace(8);
    CHECK(journal.take() == "once");
}

TEST_CASE("a fade covers the screen, changes the scene once, and uncovers it") {
    App app = drawingApp({8, 8}).background(colors::white).build();
    Scene& scene = sceneOf(app);
    scene.time().setTimeScale(0);
    for (int click = 0; click < 2; ++click) {
        fadeThrough(scene, [&scene] { scene.scenes().push<Scene>(); }, {colors::red, 0.5});
    }
    app.step(2, 250ms);
    CHECK(difference(app.screenshot().at(0, 0), {255, 128, 128, 255}) <= 1);
    CHECK(scene.scenes().size() == 1);
    app.step(250ms);
    CHECK(countOf(app.screenshot(), red) == 64);
    app.step(3, 250ms);
    CHECK(countOf(app.screenshot(), white) == 64);
    CHECK(scene.scenes().size() == 2);
    CHECK(scene.scenes().foreground().root().children().empty());
}
