#include "platform/native_metrics.hpp"
#include "support/studio.hpp"

#include <hibana/ui.hpp>

#include <chrono>

using namespace test;

namespace {

AppBuilder canvasApp(Vec2i window, const CanvasConfig& canvas) {
    return drawingApp().window({.size = window, .canvas = canvas});
}

Vec2 pointerAt(App& app, const MouseMoveEvent& move) {
    app.inject(move);
    app.step();
    return app.get<Mouse>().position();
}

} // namespace

TEST_CASE("the pointer reads in logical pixels, whether the system counts in points or in pixels") {
    const bool inPoints = GENERATE(true, false);
    App app = blindApp().build();
    const Window& window = app.get<Window>();
    for (const float scale : {2.f, 1.25f}) {
        const Vec2i pixels = Vec2{800, 600} * scale;
        const NativeMetrics native{inPoints ? Vec2i{800, 600} : pixels, pixels, scale};
        app.inject(native.resizeEvent());
        CHECK(pointerAt(app, native.moveEvent(Vec2(native.size) / 2.f)) == Vec2{400, 300});
        CHECK(window.size() == Vec2i{800, 600});
        CHECK(window.pixelSize() == pixels);
        CHECK(native.toUnits({800, 600}) == native.size);
    }
    app.inject(NativeMetrics{{1003, 700}, {1003, 700}, 2}.resizeEvent());
    app.step();
    CHECK(window.pixelSize() == Vec2i{1003, 700});
}

TEST_CASE("a canvas is scaled as it asks, with black bars, and the pointer follows") {
    const auto [scaling, size, viewport] = GENERATE(table<CanvasScaling, Vec2, RectI>({
        {CanvasScaling::Fit, {40, 20}, {{0, 25}, {100, 50}}},
        {CanvasScaling::Integer, {40, 20}, {{10, 30}, {80, 40}}},
        {CanvasScaling::Expand, {40, 40}, {{0, 0}, {100, 100}}},
    }));
    Studio studio(EACH_FRONT, canvasApp({50, 50}, {{40, 20}, scaling, GENERATE(false, true)}).background(colors::blue));
    studio.app.inject(ResizeEvent{{50, 50}, 2});
    studio.box({{-5, -5}, {15, 9}}, colors::red);
    const Image frame = studio.frame();
    const CanvasLayout canvas = studio.scene.window().canvas();
    CHECK(canvas.size == size);
    CHECK(canvas.viewport == viewport);
    CHECK(studio.scene.camera().center() == size / 2.f);
    CHECK(countOf(frame, black) == 100 * 100 - viewport.size.x * viewport.size.y);
    CHECK(countOf(frame, red) == Approx(40 * canvas.scale * canvas.scale));
    CHECK(frame.at(viewport.location.x, viewport.location.y) == red);
    CHECK(pointerAt(studio.app, {Vec2(viewport.location) / 2.f}) == Vec2{});
    CHECK(pointerAt(studio.app, {{25, 25}}) == size / 2.f);
}

TEST_CASE("a resting pointer follows a change of the canvas or the window") {
    App app = blindApp({400, 300}).build();
    CHECK(pointerAt(app, {{200, 150}}) == Vec2{200, 150});
    app.get<Window>().setCanvas(CanvasConfig{{100, 75}});
    app.step();
    CHECK(app.get<Mouse>().position() == Vec2{50, 37.5f});
    app.inject(ResizeEvent{{800, 600}});
    app.step();
    CHECK(app.get<Mouse>().position() == Vec2{25, 18.75f});
}

TEST_CASE("a pixelated canvas has whole big pixels, also through trims and post effects") {
    Studio studio(Front::Nodes, canvasApp({130, 100}, {{30, 20}, CanvasScaling::Integer, true}));
    studio.shape(shapes::Circle{{10, 10}, 7.3f}, {.parent = studio.trim({10, 20}, {})});
    studio.renderer.setPostEffects(
        {Material(studio.renderer.createShader("vec4 fragment(vec2 uv) { return sampleTexture(uv).rrra; }"))});
    const Image frame = studio.frame();
    CHECK(inkOf(frame) == Approx(16 * 7.3 * 7.3 * 3.1416 / 2).epsilon(0.01));
    const Image shown = painted({120, 80}, [&](int x, int y) { return frame.at(5 + x, 10 + y); });
    CHECK(shown == painted({120, 80}, [&](int x, int y) { return shown.at(x / 4 * 4, y / 4 * 4); }));
}

TEST_CASE("trims and clicks stay in place between a canvas's bars") {
    Studio studio(Front::Nodes, canvasApp({200, 100}, {{50, 50}}));
    studio.box({{}, {50, 50}}, colors::red, studio.trim({10, 10}, {}));
    const auto button = studio.scene.add<UIElement>();
    button->setLocation({-20, 0});
    button->setSize({30, 10});
    int clicks = 0;
    button->clicked.connect([&clicks] { ++clicks; });
    const Image frame = studio.frame();
    CHECK(countOf(frame, red) == 400);
    CHECK(frame.at(50, 0) == red);
    click(studio.app, {45, 5});
    click(studio.app, {55, 5});
    studio.app.step();
    CHECK(clicks == 1);
    CHECK_THROWS_WITH(studio.scene.window().setCanvas(CanvasConfig{}), Contains("canvas cannot be 0x0"));
}

TEST_CASE("a window with no area draws nothing, keeps its numbers finite, and comes back the same") {
    Studio studio(EACH_FRONT, Vec2i{800, 600});
    if (GENERATE(false, true)) {
        studio.scene.window().setCanvas(CanvasConfig{{320, 180}, CanvasScaling::Expand, true});
    }
    Camera& camera = studio.scene.camera();
    camera.setBounds(Rect{{}, {900, 900}});
    camera.setSnapsToPixels(true);
    studio.box({{5, 5}, {50, 50}}, colors::red, studio.trim({40, 40}, {}, 9));
    const Image original = studio.frame();
    for (const Vec2i size : {Vec2i{0, 0}, Vec2i{800, 0}}) {
        studio.app.inject(ResizeEvent{size});
        studio.app.step(10);
        CHECK(studio.renderer.stats().drawCalls == 0);
        CHECK(isFinite(camera.toScreen({1, 1}) + camera.toWorld({1, 1}) + pointerAt(studio.app, {{1, 1}})));
    }
    studio.app.inject(ResizeEvent{{800, 600}});
    studio.app.step(9);
    CHECK(studio.frame() == original);
}

TEST_CASE("the loop still waits between frames while the window has no area") {
    struct TenFrames : Scene {
        void onUpdate() override {
            if (time().frameCount() == 10) {
                exit();
            }
        }
    };
    App app = drawingApp().window({.frameLimit = 200}).build();
    app.inject(ResizeEvent{{0, 0}});
    const auto start = std::chrono::steady_clock::now();
    CHECK(app.run<TenFrames>() == 0);
    CHECK(std::chrono::steady_clock::now() - start >= std::chrono::milliseconds(50));
}

TEST_CASE("dropped files reach the window's signal") {
    App app = blindApp().build();
    std::vector<std::filesystem::path> dropped;
    app.get<Window>().filesDropped.connect([&dropped](const auto& files) { dropped = files; });
    app.inject(FileDropEvent{{"a.png", u8"ゲーム.tmx"}});
    app.step();
    CHECK(dropped == std::vector<std::filesystem::path>{"a.png", u8"ゲーム.tmx"});
    CHECK_THROWS_WITH(app.get<Window>().setCursor(Image({8, 8}), {8, 0}), Contains("hotspot"));
    CHECK_THROWS_WITH(app.get<Window>().setIcon(Image({2000, 1})), Contains("limit"));
}

TEST_CASE("a window and a canvas may fill an 8K display, but not have more pixels than an image") {
    App app = blindApp({7680, 4320}).build();
    Window& window = sceneOf(app).window();
    app.inject(ResizeEvent{{3840, 2160}, 2});
    app.step();
    CHECK(window.pixelSize() == Vec2i{7680, 4320});
    const auto refusal = Contains("67108864 pixels in all");
    CHECK_THROWS_WITH(window.setSize({7680, 4320}), refusal); // At that ratio.
    CHECK_THROWS_WITH(window.setCanvas(CanvasConfig{{8193, 8192}}), refusal);
    CHECK_THROWS_WITH(blindApp({8193, 8192}).build(), refusal);
    window.setCanvas(CanvasConfig{{8192, 8192}, CanvasScaling::Expand, true});
    app.step();
    CHECK(window.canvas().size == Vec2{8192, 8192});
}
