#include "support/studio.hpp"

#include <hibana/ui.hpp>

#include <numbers>

using namespace test;

namespace {

constexpr Rect everywhere{{-500, -500}, {1000, 1000}};

/// Counts the clicks on a widget that covers everything under `parent`.
struct ClickCounter {
    explicit ClickCounter(const Studio::Item& parent) {
        const auto widget = std::get<NodeRef<Node>>(parent)->add<UIElement>();
        widget->setLocation(everywhere.location);
        widget->setSize(everywhere.size);
        widget->clicked.connect([this] { ++clicks; });
    }

    bool takes(App& app, Vec2 point) {
        app.step();
        click(app, point);
        app.step();
        return std::exchange(clicks, 0) == 1;
    }

    int clicks = 0;
};

/// A box of 100x100 around (100, 100), turned by 45 degrees.
Studio::Item diamond(Studio& studio) {
    return studio.trim({100, 100}, {{.location = {-50, -50}}, studio.group({{{100, 100}, 45_deg}})});
}

} // namespace

TEST_CASE("nested trims leave what both hold, and share a draw call") {
    Studio studio(EACH_FRONT);
    const auto outer = studio.trim({100, 100}, {});
    studio.box(everywhere, colors::red, studio.trim({100, 100}, {{.location = {50, 50}}, outer}));
    studio.box({{0, 0}, {150, 10}}, colors::green, outer);
    studio.box(everywhere, colors::white, studio.trim({50, 50}, {{.location = {120, 120}}, outer}));
    studio.shape(shapes::Triangle{{{{0, 0}, {90, 0}, {0, -80'000}}}},
                 {.parent = studio.trim({50, 50}, {{{0, 70'000}}})});
    studio.box({{150, 150}, {10, 10}}, colors::blue);
    const Image frame = studio.frame();
    CHECK(countOf(frame, red) == 2500);
    CHECK(frame.at(120, 120) == black);
    CHECK(countOf(frame, green) == 1000);
    CHECK(countOf(frame, white) == 0);
    CHECK(countOf(frame, blue) == 100);
    CHECK(studio.renderer.stats().drawCalls == 1);
}

TEST_CASE("a trim turns with its owner, and nests in another") {
    Studio studio(EACH_FRONT);
    const auto turned = diamond(studio);
    SECTION("alone") {
        studio.box(everywhere, colors::red, turned);
        const Image frame = studio.frame();
        CHECK(frame.at(100, 40) == red);
        CHECK(frame.at(45, 45) == black);
        CHECK(inkOf(frame) == Approx(10000).epsilon(0.005));
    }
    SECTION("around a round one, of which it holds a quarter") {
        studio.box(everywhere, colors::red, studio.trim({80, 80}, {{.location = {-40, -40}}, turned}, 40));
        CHECK(inkOf(studio.frame()) == Approx(400 * std::numbers::pi).epsilon(0.005));
    }
}

TEST_CASE("what a trim cuts off takes no click") {
    Studio studio(Front::Nodes);
    ClickCounter counter(studio.trim({100, 50}, {.parent = diamond(studio)}));
    CHECK(counter.takes(studio.app, {100, 40}));
    CHECK_FALSE(counter.takes(studio.app, {45, 45}));
    CHECK_FALSE(counter.takes(studio.app, {90, 130}));
}

TEST_CASE("a widget that is drawn into a target takes no click") {
    Studio studio(Front::Nodes);
    ClickCounter counter(studio.target(studio.renderer.createTarget({50, 50}), {}, {}));
    CHECK_FALSE(counter.takes(studio.app, {10, 10}));
}

TEST_CASE("a trim covers the right device pixels at any pixel ratio") {
    Studio studio(EACH_FRONT, Vec2i{800, 600});
    studio.app.inject(ResizeEvent{{800, 600}, 2});
    studio.box(everywhere, colors::red, studio.trim({100, 50}, {{.location = {10, 20}}}));
    const Image frame = studio.frame();
    CHECK(frame.size() == Vec2i{1600, 1200});
    CHECK(countOf(frame, red) == 200 * 100);
    CHECK(frame.at(20, 40) == red);
    CHECK(frame.at(219, 139) == red);
}

TEST_CASE("an alpha mask fades and a hard one cuts") {
    Studio studio(EACH_FRONT);
    const Texture ramp = studio.texture(
        painted({256, GENERATE(8, 600)}, [](int x, int) { return Rgba{0, 255, 0, static_cast<std::uint8_t>(x)}; }));
    const Texture mask = ramp.region({{40, 0}, {150, 8}});
    studio.box(everywhere, colors::red, studio.mask(mask, MaskMode::Alpha, {}));
    studio.box(everywhere, colors::blue, studio.mask(mask, MaskMode::Hard, {{.location = {0, 20}}}));
    const Image frame = studio.frame();
    CHECK(frame.at(60, 4) == Rgba{100, 0, 0, 255});
    CHECK(frame.at(150, 4) == black);
    CHECK(frame.at(87, 24) == black);
    CHECK(frame.at(88, 24) == blue);
    CHECK(countOf(frame, blue) == 62 * 8);
}

TEST_CASE("masks turn and nest up to their limit, and then say so") {
    Studio studio(EACH_FRONT);
    const Texture veil = solid(studio.app, {60, 60}, {0, 0, 0, 204});
    Studio::Item inner = studio.group({{{100, 20}, 30_deg}});
    for (std::size_t depth = 0; depth < ClipArea::mostMasks; ++depth) {
        inner = studio.mask(veil, MaskMode::Alpha, {.parent = inner});
    }
    studio.box(everywhere, colors::red, inner);
    CHECK(inkOf(studio.frame()) == Approx(3600 * std::pow(0.8, 4)).epsilon(0.01));
    studio.mask(veil, MaskMode::Alpha, {.parent = inner});
    CHECK_THROWS_WITH(studio.frame(), Contains("masks are nested more than 4 deep"));
}

TEST_CASE("an entity's trim and mask apply to its own picture, and end when they are removed") {
    Studio studio(Front::Entities);
    const Entity entity = std::get<Entity>(studio.sprite(solid(studio.app, {50, 50}, red), {}));
    studio.world.add(entity, Trim{{{10, 10}, {100, 10}}});
    CHECK(countOf(studio.frame(), red) == 400);
    studio.world.add(entity,
                     Mask{.texture = solid(studio.app, {1, 1}, white), .pivot = {0.5f, 0.5f}, .size = Vec2(60)});
    CHECK(countOf(studio.frame(), red) == 200);
    studio.world.remove<Trim>(entity);
    CHECK(countOf(studio.frame(), red) == 900);
    studio.world.remove<Mask>(entity);
    CHECK(countOf(studio.frame(), red) == 2500);
}

TEST_CASE("a mask container's texture and mode can be changed") {
    Studio studio(Front::Nodes);
    const auto masked = studio.scene.add<MaskContainer>(solid(studio.app, {8, 8}, white));
    masked->add<Sprite>(solid(studio.app, {20, 20}, red));
    CHECK(countOf(studio.frame(), red) == 64);
    masked->setMask(solid(studio.app, {8, 8}, {0, 0, 0, 204}));
    CHECK(difference(studio.frame().at(4, 4), {204, 0, 0, 255}) <= 1);
    masked->setMode(MaskMode::Hard);
    CHECK(countOf(studio.frame(), red) == 64);
}
