#include "support/studio.hpp"

using namespace test;
using namespace std::chrono_literals;

namespace {

struct Overlay : Scene {
    [[nodiscard]] bool isOverlay() const override { return true; }
};

} // namespace

TEST_CASE("a painter draws what the nodes would, for one frame") {
    Studio studio(Front::Nodes);
    const Texture texture = solid(studio.app, {8, 8}, blue);
    const Painter& draw = studio.scene.draw();
    draw.circle({30, 30}, 20, {colors::red});
    draw.sprite(texture, {{30, 30}, 20_deg});
    draw.sprite(texture, {{60, 30}});
    draw.text("Hello", {10, 60}, {.size = 20, .color = colors::green});
    draw.line({0, 100}, {100, 120});
    const Image immediate = studio.frame();
    CHECK(studio.renderer.stats().drawCalls == 1);
    CHECK(countOf(studio.frame(), black) == 200 * 200);

    studio.scene.add<CircleShape>(20.f, colors::red)->setLocation({30, 30});
    studio.sprite(texture, {{{30, 30}, 20_deg}});
    studio.sprite(texture, {{{60, 30}}});
    const auto text = studio.scene.add<Text>("Hello");
    text->setLocation({10, 60});
    text->setColor(colors::green);
    text->setFontSize(20);
    studio.scene.add<LineShape>(Vec2{0, 100}, Vec2{100, 120});
    CHECK(studio.frame() == immediate);
}

TEST_CASE("a painter works in every phase, and goes through the camera as that ends up") {
    Studio studio(Front::Entities);
    int x = 0;
    for (const Schedule phase : {Schedule::FixedUpdate, Schedule::Update, Schedule::PostUpdate, Schedule::Render}) {
        studio.world.addSystem(phase, [at = x++](Painter& draw) { draw.pixel({1000 + at, 0}, colors::red); });
    }
    studio.world.addSystem(Schedule::PostUpdate, [](Camera& camera) { camera.setCenter({1100, 100}); });
    studio.shape(shapes::Rectangle{{{1000, 0}, {10, 10}}}, {.zIndex = 99});
    studio.scene.draw().in(Layer::ui()).pixel({50, 50}, colors::green);
    studio.scene.draw().in(Layer::world(), -1).pixel({1005, 5}, colors::green);
    const Image frame = studio.frame();
    CHECK(countOf(frame, red) == 4);
    CHECK(countOf(frame, green) == 1);
    CHECK(frame.at(50, 50) == green);
}

TEST_CASE("in a y-sorted layer, a painted sprite sorts by its location and a shape by its lowest point") {
    Studio studio(Front::Nodes);
    const Layer standing{.ySorted = true};
    studio.shape(shapes::Rectangle{{{0, -50}, {100, 50}}, {colors::green}}, {{{0, 50}}, {}, 0, standing});
    const Painter draw = studio.scene.draw().in(standing, 0);
    const Texture texture = solid(studio.app, {10, 30}, red);
    for (const float feet : {45.f, 55.f}) {
        draw.sprite(texture, {{feet - 45, feet}}, {}, {0, 1});
        draw.rectangle({{feet, feet - 30}, {10, 30}}, {colors::blue});
    }
    const Image frame = studio.frame();
    CHECK(countOf(frame, red) == 300);
    CHECK(countOf(frame, blue) == 300);
}

TEST_CASE("what a fixed step paints shows once in every frame, with or without a step") {
    Studio studio(Front::Entities);
    studio.world.addSystem(Schedule::FixedUpdate, [](Painter& draw) { draw.pixel({}, {1, 0, 0, 0.5f}); });
    for (const Seconds length : {50ms, 1ms, 1ms, 100ms}) {
        studio.app.step(1, length);
        CHECK(studio.app.screenshot().at(0, 0).r == 128);
    }
}

TEST_CASE("what a scene painted stays while an overlay covers it") {
    Studio studio(Front::Entities);
    studio.world.addSystem(GENERATE(Schedule::FixedUpdate, Schedule::Update, Schedule::PostUpdate, Schedule::Render),
                           [](Painter& draw) { draw.pixel({}, {1, 0, 0, 0.5f}); });
    studio.app.step();
    studio.scene.scenes().push<Overlay>();
    for (int frame = 0; frame < 6; ++frame) {
        CHECK(studio.frame().at(0, 0).r == 128);
        if (frame == 2) {
            studio.scene.scenes().pop();
        }
    }
}

TEST_CASE("the background and foreground outlive scenes, update, and frame everything else") {
    struct Level : Scene {
        Level() { add<RectangleShape>(Vec2{20, 10}, colors::green)->setLayer(Layer::ui()); }
    };
    struct Slider : RectangleShape {
        explicit Slider(Journal& log) : RectangleShape({10, 10}, colors::blue), journal(log) {}
        void onUpdate() override { move({1, 0}); }
        void onDestroy() override { journal.note("destroyed"); }
        Journal& journal;
    };
    struct Watermark : Updatable {
        explicit Watermark(Painter& painter) : draw(painter) {}
        void onUpdate() override { draw.pixel({5, 5}); }
        Painter& draw;
    };
    Journal journal;
    {
        App app = drawingApp().useInstance(journal).use<EcsPlugin>().use<Watermark>().build();
        auto& scenes = app.get<Scenes>();
        scenes.background().add<RectangleShape>(Vec2{30, 10}, colors::red)->setLayer(Layer::ui());
        const auto slider = scenes.foreground().add<Slider>();
        app.start<Level>();
        scenes.reset<Level>();
        app.step(2);
        const Image frame = app.screenshot();
        CHECK(slider->location().x == 2);
        CHECK(std::array{countOf(frame, red), countOf(frame, green), countOf(frame, blue)} == std::array{100, 100, 99});
        CHECK_THROWS_WITH(scenes.foreground().services().get<World>(), Contains("scoped to a scene"));
    }
    CHECK(journal.take() == "destroyed");
}
