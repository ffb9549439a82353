#include "support/studio.hpp"

using namespace test;
using namespace std::chrono_literals;

namespace {

bool isNear(Vec2 a, Vec2 b) { return length(a - b) < 1e-2f; }

} // namespace

TEST_CASE("the camera's conversions agree with the picture when it is moved, zoomed and turned") {
    Studio studio(EACH_FRONT);
    Camera& camera = studio.scene.camera();
    camera.setCenter({1000, 500});
    camera.setZoom(2);
    camera.setAngle(90_deg);
    studio.box({{1020, 498}, {4, 4}}, colors::red);
    CHECK(isNear(camera.toScreen({1022, 500}), {100, 56}));
    CHECK(isNear(camera.toWorld({100, 56}), {1022, 500}));
    CHECK(isNear(camera.visibleArea().location, {950, 450}));
    CHECK(studio.frame().at(100, 56) == red);
    CHECK_THROWS_WITH(camera.setCenter({NAN, 0}), Contains("finite"));
}

TEST_CASE("bounds keep the whole view inside, and centre a small world") {
    App app = blindApp({200, 100}).build();
    Camera& camera = sceneOf(app).camera();
    camera.setBounds(Rect{{0, 0}, {1000, 60}});
    camera.setCenter({-500, 900});
    CHECK(camera.center() == Vec2{100, 30});
    camera.setZoom(4);
    CHECK(camera.center() == Vec2{25, 47.5f});
    camera.setAngle(90_deg);
    CHECK(isNear(camera.center(), {12.5f, 35}));
    camera.setBounds({});
    CHECK(camera.center() == Vec2{-500, 900});
}

TEST_CASE("following closes the gap at the same pace at any frame rate, and ends with its target") {
    Studio studio(EACH_FRONT);
    Camera& camera = studio.scene.camera();
    const Studio::Item target = studio.group({{.location = {300, 0}}, studio.group({{.location = {100, 0}}})});
    const auto* node = std::get_if<NodeRef<Node>>(&target);
    const auto follow = [&](const FollowOptions& options) {
        node != nullptr ? camera.follow(*node, options)
                        : camera.follow(track(studio.world, std::get<Entity>(target)), options);
    };
    follow({});
    studio.app.step();
    CHECK(camera.center() == Vec2{400, 0});

    const int frames = GENERATE(2, 20);
    camera.setCenter({});
    studio.app.step(frames, Seconds(0.2 / frames));
    CHECK(isNear(camera.center(), {300, 0}));

    follow({.lag = 0s, .deadZone = {40, 40}, .offset = {0, 10}});
    studio.app.step();
    CHECK(isNear(camera.center(), {380, 0}));

    node != nullptr ? (*node)->destroy() : studio.world.destroy(std::get<Entity>(target));
    camera.setCenter({7, 7});
    studio.app.step();
    CHECK(camera.center() == Vec2{7, 7});
}

TEST_CASE("a shake moves the picture within its strength, and dies away") {
    App app = blindApp().build();
    Camera& camera = sceneOf(app).camera();
    camera.shake(10, 500ms);
    camera.shake(1, 10ms);
    float furthest = 0;
    for (int frame = 0; frame < 31; ++frame) {
        app.step();
        furthest = std::max(furthest, std::abs(camera.toScreen({}).x));
        CHECK(camera.center() == Vec2{160, 90});
    }
    CHECK(furthest > 4);
    CHECK(furthest <= 10);
    CHECK(camera.toScreen({}) == Vec2{});
}

TEST_CASE("parallax moves a layer by its share of the camera") {
    Studio studio(EACH_FRONT);
    Camera& camera = studio.scene.camera();
    camera.setParallax(Layer::world(1), 3);
    camera.setParallax(Layer::world(-1), 0.25f);
    camera.setParallax(Layer::world(1), {2, 0});
    const auto dot = [&](Color color, std::int16_t order) {
        studio.shape(shapes::Pixel{{100, 100}, color}, {.layer = Layer::world(order)});
    };
    dot(colors::red, -1);
    dot(colors::green, 0);
    dot(colors::blue, 1);
    camera.setCenter(camera.center() + 40.f);
    const Image frame = studio.frame();
    CHECK(frame.at(90, 90) == red);
    CHECK(frame.at(60, 60) == green);
    CHECK(frame.at(20, 100) == blue);
    CHECK(camera.toWorld({90, 90}, Layer::world(-1)) == Vec2{100, 100});
    CHECK_THROWS_WITH(camera.setParallax(Layer::ui(), 0), Contains("screen layer"));
}

TEST_CASE("pixel art only slides under a moving camera, and never changes") {
    Studio studio(EACH_FRONT, drawingApp({120, 120}).pixelArt());
    const Texture checks = studio.texture(painted({8, 8}, [](int x, int y) { return (x + y) % 2 == 0 ? red : blue; }));
    TileSet tiles;
    tiles.add(checks);
    TileGrid grid(tiles);
    grid.fill({{0, 0}, {2, 1}}, {0});
    studio.tileMap(grid, {});
    studio.sprite(checks, {{.location = {0.3f, 9.5f}}});
    studio.sprite(checks, {{.location = {9.75f, 9.1f}}});
    Camera& camera = studio.scene.camera();
    camera.setZoom(GENERATE(1.f, 2.5f, 3.f, 3.3f));

    const auto artAfterMoving = [&](float by) {
        camera.setCenter(Vec2{by, by * 0.7f} + 8.f);
        const Image frame = studio.frame();
        const Vec2i corner = camera.toScreen({}) + 0.5f;
        return painted({62, 62}, [&](int x, int y) { return frame.at(corner.x + x, corner.y + y); });
    };
    const Image first = artAfterMoving(0);
    CHECK(countOf(first, red) >= 128);
    for (int step = 1; step < 40; ++step) {
        CAPTURE(camera.zoom(), step);
        CHECK(difference(artAfterMoving(static_cast<float>(step) * 0.13f), first) == 0);
    }
}
