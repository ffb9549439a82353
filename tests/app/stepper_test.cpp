#include "support/support.hpp"

#include <hibana/ui.hpp>

using namespace test;

TEST_CASE("a paused game's buttons wait for the next step, and its window can be closed") {
    App app = blindApp().use<UIManager>().build();
    int clicks = 0;
    sceneOf(app).add<Button>("Go")->clicked.connect([&clicks] { ++clicks; });
    app.get<Stepper>().setPaused(true);
    app.step();
    click(app, {5, 5});
    app.step(3);
    CHECK(clicks == 0);
    app.inject(CloseEvent{});
    app.step(2);
    CHECK(clicks == 1);
    CHECK(app.get<RunLoop>().exitCode() == 0);
}

TEST_CASE("a paused game keeps its picture and its input until it is stepped") {
    struct Painted : Scene {
        void onFixedUpdate() override { ++steps; }
        void onUpdate() override {
            presses += keyboard()[Key::A].pressed() ? 1 : 0;
            draw().rectangle({{}, {time().frameCount(), 1}});
        }
        int steps = 0;
        int presses = 0;
    };
    App app = drawingApp({20, 1}).build();
    app.start<Painted>();
    const auto& scene = dynamic_cast<Painted&>(sceneOf(app));
    auto& stepper = app.get<Stepper>();
    stepper.setPaused(true);
    app.step(); // It takes hold once a frame has been drawn.
    tap(app, Key::A);
    app.step(5);
    CHECK(countOf(app.screenshot(), white) == 1);
    CHECK(std::pair(scene.steps, scene.presses) == std::pair(1, 0));
    stepper.step();
    app.step(3, Seconds(0.2));
    CHECK(countOf(app.screenshot(), white) == 2);
    CHECK(std::pair(scene.steps, scene.presses) == std::pair(2, 1));
    stepper.setPaused(false);
    app.step(3);
    CHECK(countOf(app.screenshot(), white) == 5);
}
