#include "platform/frame_limiter.hpp"
#include "support/support.hpp"

using namespace test;
using namespace std::chrono_literals;

namespace {

struct StepCounter : Updatable {
    explicit StepCounter(const Time& gameTime) : time(gameTime) {}
    void onFixedUpdate() override {
        ++steps;
        delta = time.delta();
    }
    const Time& time;
    int steps = 0;
    float delta = 0;
};

int stepsIn(App& app, Seconds frame) {
    app.step(frame);
    return std::exchange(app.get<StepCounter>().steps, 0);
}

} // namespace

TEST_CASE("a very long frame runs a capped number of fixed steps, and leaves no debt") {
    App app = blindApp().time({.fixedStep = 10ms}).use<StepCounter>().build();
    CHECK(stepsIn(app, 1h) == 25);
    CHECK(stepsIn(app, 10ms) == 1);
    app.get<Time>().setTimeScale(4);
    CHECK(stepsIn(app, 1h) == 25);
    CHECK(stepsIn(app, 10ms) == 4);
    CHECK(app.get<StepCounter>().delta == 0.01f);
}

TEST_CASE("a frame keeps its precision after a month of uptime") {
    const FrameLimiter::Clock::time_point month(24h * 30);
    FrameLimiter clock(0, month);
    Time time({.longestFrame = 24h * 30});
    time.advance(24h * 30);
    const double before = time.total();
    time.advance(clock.lap(month + 16ms));
    CHECK(time.delta() == Approx(0.016).epsilon(0).margin(1e-6));
    CHECK(time.total() - before == Approx(0.016).epsilon(0).margin(1e-6));
}

TEST_CASE("default frames run exactly one fixed step each") {
    App app = blindApp().use<StepCounter>().build();
    int irregular = 0;
    for (int frame = 0; frame < 2000; ++frame) {
        irregular += stepsIn(app, App::defaultFrame) != 1 ? 1 : 0;
    }
    CHECK(irregular == 0);
}

TEST_CASE("time has scaled and unscaled deltas and totals, a frame count and a rate") {
    App app = blindApp().build();
    Time& time = app.get<Time>();
    app.start();
    CHECK(time.frameCount() == 0);
    time.setTimeScale(0.5f);
    app.step(50, 20ms);
    CHECK(time.delta() == 0.01f);
    CHECK(time.unscaledDelta() == 0.02f);
    CHECK(time.total() == Approx(0.5));
    CHECK(time.unscaledTotal() == Approx(1));
    CHECK(time.frameCount() == 50);
    CHECK(time.frameRate() == Approx(50));
    app.step(200, 10ms);
    CHECK(time.frameRate() == Approx(100));
}

TEST_CASE("impossible times are refused") {
    Time time;
    CHECK_THROWS_AS(time.setTimeScale(-1), Error);
    CHECK_THROWS_AS(time.advance(Seconds(NAN)), Error);
    CHECK_THROWS_AS(Time({.fixedStep = 0s}), Error);
}

TEST_CASE("the frame limiter keeps a steady beat, and does not hurry after a stall") {
    const FrameLimiter::Clock::time_point start;
    FrameLimiter limiter(100, start);
    CHECK(limiter.nextDeadline(start + 3ms) == start + 10ms);
    CHECK(limiter.nextDeadline(start + 12ms) == start + 20ms);
    CHECK(limiter.nextDeadline(start + 500ms) == start + 500ms);
    CHECK(limiter.nextDeadline(start + 501ms) == start + 510ms);
}

TEST_CASE("a step as long as the catch-up limit loses no time") {
    App app = blindApp().time({.fixedStep = 250ms}).use<StepCounter>().build();
    app.step(100, 100ms);
    CHECK(app.get<StepCounter>().steps == 40);
}
