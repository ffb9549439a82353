#include "support/studio.hpp"

#include <climits>

using namespace test;
using namespace std::chrono_literals;

namespace {

TileSet solidTiles(Studio& studio, Vec2i size, std::initializer_list<Rgba> colors) {
    TileSet tiles;
    for (const Rgba color : colors) {
        tiles.add(solid(studio.app, size, color));
    }
    return tiles;
}

} // namespace

TEST_CASE("tiles neither gap nor overlap, at any zoom, turn and camera offset") {
    Studio studio(EACH_FRONT, Vec2i{80, 80});
    const bool opaque = GENERATE(true, false);
    const Rgba tile{255, 255, 255, opaque ? std::uint8_t{255} : std::uint8_t{128}};
    studio.renderer.setBackground(opaque ? Color{1, 0, 1} : colors::black);
    const Texture sheet = studio.texture(
        painted({48, 48}, [&](int x, int y) { return x / 16 == 1 && y / 16 == 1 ? tile : Rgba{0, 0, 0, 0}; }));
    TileGrid grid(SpriteSheet(sheet, {.cell = {16, 16}}));
    grid.fill({{-10, -10}, {20, 20}}, {4});
    grid.line({-10, -10}, {9, 9}, {.id = 4, .flip = {.x = true}, .transposed = true});
    studio.tileMap(grid, {});

    const Rgba wanted = opaque ? white : Rgba{128, 128, 128, 255};
    for (const float zoom : {0.3f, 1.f, 1.075f, 2.5f}) {
        for (int step = 0; step <= 16; ++step) {
            studio.scene.camera().setZoom(zoom);
            studio.scene.camera().setCenter(Vec2(static_cast<float>(step) / 16));
            studio.scene.camera().setAngle(zoom >= 1 && step % 4 == 3 ? 45_deg : 0_deg);
            CAPTURE(zoom, step);
            CHECK(countOf(studio.frame(), wanted) == 80 * 80);
        }
    }
}

TEST_CASE("a tile can be flipped and turned all eight ways") {
    Studio studio(EACH_FRONT);
    const auto letter = [](int index) { return Rgba{static_cast<std::uint8_t>('a' + index), 0, 0, 255}; };
    TileSet tiles;
    tiles.add(studio.texture(painted({2, 2}, [&](int x, int y) { return letter(x + 2 * y); })));
    TileGrid grid(tiles);
    for (int way = 0; way < 8; ++way) {
        grid.set({way, 0}, {.id = 0, .flip = {(way & 1) != 0, (way & 2) != 0}, .transposed = way >= 4});
    }
    studio.tileMap(grid, {});
    const Image frame = studio.frame();
    std::string seen;
    for (int x = 0; x < 16; x += 2) {
        for (const Rgba pixel : {frame.at(x, 0), frame.at(x + 1, 0), frame.at(x, 1), frame.at(x + 1, 1)}) {
            seen += static_cast<char>(pixel.r);
        }
        seen += ' ';
    }
    CHECK(seen == "abcd badc cdab dcba acbd cadb bdac dbca ");
}

TEST_CASE("tiles take a colour and inherit opacity") {
    Studio studio(EACH_FRONT);
    TileGrid grid(solidTiles(studio, {4, 4}, {white}), {10, 5});
    grid.set({1, 2}, {0, colors::green});
    studio.tileMap(grid, {.parent = studio.group({.opacity = 0.5f})});
    const Image frame = studio.frame();
    CHECK(countOf(frame, {0, 128, 0, 255}) == 50);
    CHECK(frame.at(10, 10).g == 128);
}

TEST_CASE("animated tiles follow game time, and stand still with a covered scene") {
    struct Overlay : Scene {
        [[nodiscard]] bool isOverlay() const override { return true; }
    };
    Studio studio(EACH_FRONT);
    TileSet tiles = solidTiles(studio, {4, 4}, {red, green, blue});
    tiles.animate(0, {{1, 100ms}, {2, 50ms}});
    TileGrid grid(tiles);
    grid.set({}, {0});
    studio.tileMap(grid, {});
    const auto after = [&](int frames) {
        studio.app.step(frames, 50ms);
        return studio.app.screenshot().at(0, 0);
    };
    CHECK(after(1) == green);
    CHECK(after(1) == blue);
    CHECK(after(1) == green);
    studio.scene.scenes().push<Overlay>();
    CHECK(after(2) == green);
    CHECK_THROWS_WITH(tiles.animate(0, {{1, 0ms}}), Contains("longer than zero"));
    CHECK_THROWS_WITH(tiles.animate(0, {{3}}), Contains("no tile 3"));
}

TEST_CASE("a map reaches as far as an int, and draws only what is in sight") {
    Studio studio(EACH_FRONT);
    TileGrid grid(solidTiles(studio, {10, 10}, {red}));
    grid.fill({{999'900, -1'000'100}, {300, 300}}, {0});
    grid.erase({1'000'000, -1'000'000});
    grid.set({INT_MAX, INT_MIN}, {0});
    studio.tileMap(grid, {});
    studio.scene.camera().setCenter({1e7f, -1e7f});
    const Image frame = studio.frame();
    CHECK(countOf(frame, black) == 100);
    CHECK(frame.at(100, 100) == black);
    CHECK(frame.at(109, 109) == black);
    CHECK(studio.renderer.stats().quads < 24 * 24);
    studio.scene.camera().setZoom(0.002f);
    CHECK(countOf(studio.frame(), red) == Approx(36).margin(13));
    CHECK(studio.renderer.stats().quads < 100);
    studio.scene.camera().setZoom(1e-12f);
    CHECK(countOf(studio.frame(), black) == 200 * 200);
}

TEST_CASE("a grid remembers its cells, and refuses what it cannot hold") {
    Studio studio(Front::Nodes);
    const auto map = studio.scene.add<TileMap>(solidTiles(studio, {8, 8}, {red, green}));
    TileGrid& grid = map->tiles();
    const Tile fancy{1, colors::blue, {.y = true}, true};
    grid.fill({{-20, -20}, {40, 30}}, {0});
    grid.set({-1, -17}, fancy);
    CHECK(grid.count() == 1200);
    CHECK(grid.at({-1, -17}) == fancy);
    CHECK(grid.at({19, 9}));
    CHECK_FALSE(grid.at({20, 9}));
    grid.fill({{-100, -100}, {200, 100}}, {});
    CHECK(grid.count() == 400);

    grid.clear();
    grid.line({4, 2}, {-4, -2}, {1});
    CHECK(grid.count() == 9);
    CHECK((grid.at({4, 2}) && grid.at({0, 0}) && grid.at({-2, -1}) && grid.at({-4, -2})));
    map->setLocation({100, 100});
    CHECK(map->cellAt({99, 108}) == Vec2i{-1, 1});

    CHECK_THROWS_WITH(grid.set({}, {2}), Contains("no tile 2"));
    CHECK_THROWS_WITH(grid.fill({{}, {10'000, 10'000}}, {0}), Contains("cannot fill"));
    CHECK_THROWS_WITH(grid.fill({{INT_MAX, 0}, {2, 2}}, {0}), Contains("cannot fill"));
    CHECK_THROWS_WITH(grid.line({INT_MIN, 0}, {INT_MAX, 0}, {0}), Contains("limit"));
    CHECK_THROWS_WITH(TileGrid(TileSet{}, {0, 1}), Contains("larger than zero"));
    CHECK(grid.count() == 9);
}
