#include "support/support.hpp"

using namespace test;

namespace {

/// Tile 0 is solid, 1 is one-way and 2 is open.
TileGrid emptyCave(float cell = 16) {
    TileSet set;
    for (const Solidity solidity : {Solidity::Solid, Solidity::OneWay, Solidity::Open}) {
        set.setSolidity(set.add({}), solidity);
    }
    return {set, Vec2(cell)};
}

} // namespace

TEST_CASE("a box slides along floors, walls and ceilings without catching on their seams") {
    const float cell = GENERATE(16.f, 0.7f, 18.3f);
    const int start = GENERATE(0, -20'000);
    const Vec2 push = GENERATE(Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0});
    const Vec2 along = GENERATE(-1.f, 1.f) * perpendicular(push);
    TileGrid cave = emptyCave(cell);
    cave.line(Vec2i(start) + Vec2i(push * 2.f - along * 5.f), Vec2i(start) + Vec2i(push * 2.f + along * 200.f), {0});
    Rect box{Vec2(static_cast<float>(start) * cell), Vec2{0.8f, 0.9f} * cell};
    box = moveAndSlide(cave, box, push * cell * 3.f).box;
    for (int step = 0; step < 300; ++step) {
        const Slide slide = moveAndSlide(cave, box, (along * 0.25f + push * 0.31f) * cell);
        REQUIRE(slide.applyTo(along + push) == along);
        REQUIRE(dot(slide.box.location - box.location, along) == Approx(0.25f * cell).epsilon(0.05));
        box = slide.box;
    }
}

TEST_CASE("a fast box goes neither through a thin wall nor round what is on its line") {
    TileGrid cave = emptyCave();
    cave.set({100, 100}, {0});
    const Rect box{{4, 4}, {8, 8}};
    CHECK(moveAndSlide(cave, box, {60'000, 0}).box.location == Vec2{60'004, 4});
    const Slide diagonal = moveAndSlide(cave, box, {3000, 3000});
    CHECK(diagonal.onRightWall != diagonal.onFloor);
    cave.fill({{50, -5}, {1, 10}}, {0});
    CHECK(moveAndSlide(cave, box, {60'000, 0}).box.end().x == 800);
    CHECK(!moveAndSlide(cave, box, {1000, 1000}).onRightWall);
    CHECK_THROWS_WITH(moveAndSlide(cave, box, {NAN, 0}), Contains("must be finite"));
    CHECK_THROWS_WITH(moveAndSlide(cave, box, {1e6f, 0}), Contains("4096 cells"));
}

TEST_CASE("a one-way platform stops only what comes down onto it") {
    TileGrid cave = emptyCave();
    cave.set({0, 0}, {1});
    cave.set({0, -1}, {2});
    const auto from = [&](Vec2 place, Vec2 motion, bool drops = false) {
        return moveAndSlide(cave, {place, {8, 8}}, motion, {.dropsThrough = drops});
    };
    CHECK(from({4, -90}, {0, 500}).box.end().y == 0);
    CHECK(from({4, -8}, {0, 0.01f}).onFloor);
    CHECK(from({4, -8}, {0, 50}, true).box.location.y == 42);
    CHECK(from({4, 40}, {0, -90}).box.location.y == -50);
    CHECK(from({-20, 4}, {60, 0}).box.location.x == 40);
    CHECK(from({4, -7}, {0, 50}).box.location.y == 43); // It had not got over it.
}

TEST_CASE("a box overlaps a grid where it is in a tile, and not where it only touches one") {
    TileGrid cave = emptyCave();
    cave.set({-1, 2}, {2});
    CHECK(overlaps(Rect{{-90, 0}, {75, 33}}, cave));
    CHECK(!overlaps(Rect{{-90, 0}, {74, 33}}, cave));
    CHECK(!overlaps(Rect{{0, 0}, {9, 90}}, cave));
}

TEST_CASE("random moves never end in a tile, nor leave a closed room") {
    TileGrid cave = emptyCave();
    Random random(3);
    cave.generate({{-10, -10}, {21, 21}}, [&](Vec2i cell) {
        const int ring = std::max(std::abs(cell.x), std::abs(cell.y));
        return ring == 10 || (ring > 2 && random.chance(0.15f)) ? Tile{0} : Tile{};
    });
    Rect box{{}, GENERATE(Vec2{16, 16}, Vec2{5.3f, 27.1f}, Vec2{0.1f, 0.1f})};
    int stops = 0;
    for (int move = 0; move < 3000; ++move) {
        const Vec2 way = move % 3 == 0 ? Vec2{random.whole(-1, 1), random.whole(-1, 1)} : random.direction();
        const Slide slide = moveAndSlide(cave, box, way * (move % 2 == 0 ? 16 : random.between(0, 3000)));
        box = slide.box;
        stops += slide.onFloor ? 1 : 0;
        const Rect inside = box.grown(-0.01f);
        bool free = std::max(std::abs(box.center().x - 8), std::abs(box.center().y - 8)) <= 152;
        for (Vec2i cell = cave.cellAt(inside.location); cell.y <= cave.cellAt(inside.end()).y; ++cell.y) {
            free = free && !cave.at(cell) && !cave.at({cave.cellAt(inside.end()).x, cell.y});
        }
        REQUIRE(free);
    }
    CHECK(stops > 300);
}
