#include "harness.hpp"

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

#include <random>

// Rows that compare Hibana with itself: what is not on screen should cost little.

namespace bench {
namespace {

using namespace hibana;

constexpr Vec2 screen{1280, 720};

struct Fixture {
    Fixture() { app.start(); }

    [[nodiscard]] Scene& scene() { return *app.get<Scenes>().top(); }
    [[nodiscard]] World& world() { return app.get<EcsPlugin>().world(); }
    [[nodiscard]] int quads() { return app.get<Renderer>().stats().quads; }
    /// Times a frame, with the camera moved on by `scroll`.
    [[nodiscard]] Trial trial(Vec2 scroll) {
        return [this, scroll] {
            scene().camera().setCenter(scene().camera().center() + scroll);
            return seconds([this] { app.step(); });
        };
    }

    App app = App::create().window({.size = screen}).headless().use<EcsPlugin>().build();
};

void addMap(Fixture& fixture, int side, bool asEntity) {
    TileGrid grid(SpriteSheet(fixture.scene().assets().texture(Image({128, 128}, {})), {.cell = {16, 16}}));
    // Both maps are the same around the origin, which is in the middle of each.
    for (int y = -side / 2; y < side / 2; ++y) {
        for (int x = -side / 2; x < side / 2; ++x) {
            grid.set({x, y}, {(x * x * 7 + y * 13 + x * y) & 63});
        }
    }
    if (asEntity) {
        fixture.world().create(TileMapRenderer{std::move(grid)});
    } else {
        fixture.scene().add<TileMap>(grid.tileSet())->tiles() = std::move(grid);
    }
    fixture.scene().camera().setCenter({-150, -150});
}

Row scrollTiles(bool asEntity) {
    Fixture small;
    Fixture large;
    addMap(small, 100, asEntity);
    addMap(large, 2000, asEntity);
    const std::vector<Times> times = race({small.trial({0.3f, 0.3f}), large.trial({0.3f, 0.3f})}, 20, 40);
    requireSame(small.quads() == large.quads() && small.quads() >= 80 * 45, "tiles on screen");
    return {asEntity ? "entities" : "nodes", 1.2 * times[0].median() / times[1].median(), 1,
            concat(figure(times[1].median() * 1e6), " us; 100x100 map ", figure(times[0].median() * 1e6))};
}

/// Scatters 100,000 sprites over `spread` times the screen each way.
void addSprites(Fixture& fixture, float spread, bool nested) {
    const Texture texture = fixture.scene().assets().texture(Image({16, 16}, {}));
    Node& parent = nested ? *fixture.scene().add<Container>() : fixture.scene().root();
    std::mt19937 random(1);
    std::uniform_real_distribution share(0.f, spread);
    for (int i = 0; i < 100'000; ++i) {
        parent.add<Sprite>(texture)->setLocation(Vec2{share(random), share(random)} * screen);
    }
}

Row skipNodes(bool nested) {
    Fixture all;
    Fixture few;
    addSprites(all, 1, nested);
    addSprites(few, 10, nested);
    const std::vector<Times> times = race({all.trial({}), few.trial({})}, 8, 15);
    requireSame(all.quads() == 100'000 && std::abs(few.quads() - 1000) < 100, "shares on screen");
    return {nested ? "in-a-container" : "under-the-root", times[0].median() / 3 / times[1].median(), 1,
            concat(figure(times[1].median() * 1e3), " ms; all on screen ", figure(times[0].median() * 1e3))};
}

} // namespace

std::vector<Benchmark> cullingBenchmarks() {
    return {{"tile-map", true, [] { return std::vector{scrollTiles(false), scrollTiles(true)}; }},
            {"off-screen-nodes", true, [] { return std::vector{skipNodes(false), skipNodes(true)}; }}};
}

} // namespace bench
