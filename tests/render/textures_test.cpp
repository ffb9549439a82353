#include "render/radix_sort.hpp"
#include "render/shelf_packer.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <numeric>
#include <random>

using namespace test;

TEST_CASE("a packed texture never shows its neighbours") {
    App app = drawingApp().build();
    std::vector<Texture> textures;
    textures.reserve(400);
    for (int i = 0; i < 400; ++i) {
        textures.push_back(solid(app, {14, 14}, i == 200 ? red : green));
    }
    const auto sprite = sceneOf(app).add<Sprite>(textures[200]);
    sprite->setLocation({40.3f, 10.6f});
    sprite->setScale(GENERATE(3.7f, 0.3f));
    sprite->setAngle(GENERATE(0_deg, 20_deg));
    const Image frame = nextFrame(app);
    CHECK(countOf(frame, red) > 10);
    CHECK(countOf(frame, red) + countOf(frame, black) == 320 * 180);
}

TEST_CASE("textures keep their pixels as pages are added, and still share a draw call") {
    App app = drawingApp().build();
    const auto colorOf = [](int i) { return Rgba{static_cast<std::uint8_t>(5 * i), 100, 7, 255}; };
    for (int i = 0; i < 40; ++i) {
        const auto sprite = sceneOf(app).add<Sprite>(solid(app, {512, 512}, colorOf(i)));
        sprite->setSize({4, 4});
        sprite->setLocation({4 * i, 0});
    }
    const Image frame = nextFrame(app);
    for (int i = 0; i < 40; ++i) {
        CHECK(countOf(frame, colorOf(i)) == 16);
    }
    CHECK(app.get<Renderer>().stats().texturePages > 2);
    CHECK(app.get<Renderer>().stats().drawCalls == 1);
}

TEST_CASE("a long strip of frames is packed, like a square of its area") {
    App app = drawingApp().build();
    sceneOf(app).add<Sprite>(solid(app, {30, 30}, red));
    sceneOf(app).add<Sprite>(solid(app, {2000, 16}, green));
    CHECK(countOf(nextFrame(app), green) == 320 * 16);
    CHECK(app.get<Renderer>().stats().drawCalls == 1);
}

TEST_CASE("a large texture stands alone, in its place in the order") {
    App app = drawingApp().build();
    sceneOf(app).add<Sprite>(solid(app, {30, 30}, red));
    sceneOf(app).add<Sprite>(solid(app, {20, 600}, green));
    sceneOf(app).add<Sprite>(solid(app, {10, 10}, blue));
    const Image frame = nextFrame(app);
    CHECK(std::array{frame.at(5, 5), frame.at(15, 15), frame.at(25, 25)} == std::array{blue, green, red});
    CHECK(app.get<Renderer>().stats().drawCalls == 3);
}

TEST_CASE("the space of dropped textures is used again") {
    App app = blindApp().build();
    std::mt19937 random(3);
    std::vector<Texture> held(20);
    for (int i = 0; i < 600; ++i) {
        held[random() % held.size()] = solid(app, {1 + random() % 300, 1 + random() % 300}, red);
    }
    app.step();
    CHECK(app.get<Renderer>().stats().texturePages == 1);
}

TEST_CASE("textures may outlive their app, and services end before the context does") {
    struct Keeper {
        Keeper(Assets& assets, Renderer& keptRenderer, Journal& keptJournal)
            : texture(assets.texture(Image({2, 600}, blue))), renderer(keptRenderer), journal(keptJournal) {}
        Keeper(const Keeper&) = delete;
        ~Keeper() { journal.note(renderer.screenshot().at(0, 0) == blue ? "context alive" : "context broken"); }
        Texture texture;
        Renderer& renderer;
        Journal& journal;
    };
    static Texture untilExit;
    Texture packed;
    Texture alone;
    Journal journal;
    {
        App first = drawingApp().useInstance(journal).use<Keeper>().build();
        untilExit = solid(first, {4, 4}, green);
        packed = solid(first, {4, 4}, green);
        alone = first.get<Keeper>().texture;
        sceneOf(first).add<Sprite>(alone);
        first.step();
    }
    CHECK(journal.take() == "context alive");

    App second = drawingApp().build();
    sceneOf(second).add<Sprite>(solid(second, {4, 4}, red));
    sceneOf(second).add<Sprite>(solid(second, {2, 600}, red))->setLocation({0, 10});
    CHECK(packed.size() == Vec2{4, 4});
    packed = alone = {};
    CHECK(countOf(nextFrame(second), red) == 16 + 2 * 170);

    sceneOf(second).add<Sprite>(untilExit);
    CHECK_THROWS_WITH(second.step(), Contains("another app"));
}

TEST_CASE("two headless apps draw side by side") {
    App first = drawingApp().build();
    App second = drawingApp({50, 50}).build();
    sceneOf(first).add<Sprite>(solid(first, {4, 4}, red));
    sceneOf(second).add<Sprite>(solid(second, {4, 4}, green));
    first.step();
    second.step();
    CHECK(first.screenshot().at(0, 0) == red);
    CHECK(second.screenshot().at(0, 0) == green);
}

TEST_CASE("packed rectangles never overlap, and an emptied page is whole again") {
    std::mt19937 random(11);
    ShelfPacker packer(128);
    std::vector<std::pair<Vec2i, Vec2i>> placed;
    int overlaps = 0;
    for (int turn = 0; turn < 3000; ++turn) {
        const Vec2i size{1 + random() % 30, 1 + random() % 30};
        if (const auto corner = packer.allocate(size)) {
            const Vec2i end = *corner + size;
            REQUIRE(std::max(end.x, end.y) <= 128);
            for (const auto& [at, extent] : placed) {
                overlaps +=
                    corner->x < at.x + extent.x && at.x < end.x && corner->y < at.y + extent.y && at.y < end.y ? 1 : 0;
            }
            placed.emplace_back(*corner, size);
        } else {
            std::swap(placed[random() % placed.size()], placed.back());
            packer.release(placed.back().first, placed.back().second);
            placed.pop_back();
        }
    }
    CHECK(overlaps == 0);
    for (const auto& [corner, size] : placed) {
        packer.release(corner, size);
    }
    CHECK(packer.allocate({128, 128}).has_value());
}

TEST_CASE("the radix sort agrees with a stable sort") {
    std::mt19937_64 random(13);
    const std::uint64_t usedBits =
        GENERATE(as<std::uint64_t>(), 0, 7, 0xFFFFF00000, 0x8000000100000001, ~std::uint64_t{0});
    std::vector<std::uint64_t> keys(GENERATE(as<std::size_t>(), 1, 100, 5000));
    std::ranges::generate(keys, [&] { return random() & usedBits; });
    const auto keyOf = [&keys](std::uint32_t index) { return keys[index]; };
    std::vector<std::uint32_t> indices(keys.size());
    std::iota(indices.rbegin(), indices.rend(), 0);
    std::vector<std::uint32_t> expected = indices;
    std::ranges::sort(expected, {}, [&keys](std::uint32_t index) { return std::pair(keys[index], ~index); });
    RadixSorter<std::uint32_t>().sort(indices, keyOf);
    CHECK(indices == expected);
}
