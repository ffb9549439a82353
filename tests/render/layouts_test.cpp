#include "support/studio.hpp"

using namespace test;

TEST_CASE("a pixel shows the tile of the cell that its layout says it is in, with no gaps") {
    const GridLayout layout =
        GENERATE(GridLayout{{32, 16}, GridShape::Isometric}, GridLayout{{32, 16}, GridShape::StaggeredRows},
                 GridLayout{{24, 28}, GridShape::StaggeredRows, 12, true},
                 GridLayout{{28, 24}, GridShape::StaggeredColumns, 12});
    Studio studio(EACH_FRONT, {90, 70});
    TileSet set;
    set.add(studio.texture(painted(layout.cellSize, [&](int x, int y) {
        return layout.cellAt(layout.cornerOf({}) + Vec2{x, y} + Vec2{0.51f, 0.5f}) == Vec2i{} ? white
                                                                                              : Rgba{0, 0, 0, 0};
    })));
    const auto colorOf = [](Vec2i cell) {
        return Rgba{static_cast<std::uint8_t>(128 + 5 * cell.x), static_cast<std::uint8_t>(128 + 5 * cell.y), 9};
    };
    TileGrid grid = TileGrid::withLayout(set, layout);
    grid.generate({{-20, -20}, {40, 40}}, [&](Vec2i cell) { return Tile{0, Color::of(colorOf(cell))}; });
    studio.tileMap(grid, {{{40, 30}}});
    CHECK(difference(studio.frame(), painted({90, 70}, [&](int x, int y) {
                         return colorOf(layout.cellAt(Vec2{x - 40, y - 30} + Vec2{0.51f, 0.5f}));
                     })) == 0);
    CHECK(layout.cellAt(layout.centerOf({-1000, 77})) == Vec2i{-1000, 77});
}

TEST_CASE("a picture larger than its cell shows while the cell is off screen, and lower rows are over it") {
    Studio studio(EACH_FRONT, {8, 8});
    TileSet set;
    set.add(solid(studio.app, {1, 1}, white), Rect{{0, -100}, {4, 100}});
    TileGrid grid(set, {4, 4});
    grid.set({0, 17}, {0, colors::red});
    grid.set({0, 10}, {0, colors::green});
    set.setSolidity(0, Solidity::Open);
    CHECK(grid.tileSet().solidity(0) == Solidity::Solid);
    studio.tileMap(grid, {});
    CHECK(countOf(studio.frame(), red) == 32);
}

TEST_CASE("a mesh blends its corners' colours over its part of a texture, in the batch of other sprites") {
    struct Strip : Sprite {
        using Sprite::Sprite;
        void onDraw(RenderQueue& queue, const RenderState& state) override {
            const MeshVertex topRight{{100, 0}, {1, 0}, black};
            const MeshVertex bottomLeft{{0, 10}, {0, 1}, white};
            drawTriangles(queue, texture(),
                          std::array{MeshVertex{}, topRight, bottomLeft, topRight, bottomLeft,
                                     MeshVertex{{100, 10}, {1, 1}, black}},
                          state.transform);
            CHECK_THROWS_WITH(drawTriangles(queue, texture(), {&topRight, 1}), Contains("three vertices"));
        }
    };
    App app = drawingApp({100, 12}).pixelArt().build();
    sceneOf(app).add<Sprite>(solid(app, {100, 12}, blue));
    sceneOf(app).add<Strip>(
        app.get<Assets>()
            .texture(painted({1, 3},
                             [](int, int y) { return std::array{white, red, green}.at(static_cast<std::size_t>(y)); }))
            .region({{0, 1}, {1, 2}}));
    const Image frame = nextFrame(app);
    CHECK(difference(frame.at(24, 2), {193, 0, 0}) <= 1);
    CHECK(difference(frame.at(74, 7), {0, 65, 0}) <= 1);
    CHECK(countOf(frame, blue) == 200);
    CHECK(app.get<Renderer>().stats().drawCalls == 1);
}

TEST_CASE("each draw call tells why it ended") {
    Studio studio(EACH_FRONT, {20, 20});
    const Texture small = solid(studio.app, {2, 2}, white);
    studio.sprite(small, {});
    studio.sprite(small, {});
    studio.sprite(solid(studio.app, {2, 600}, white), {});
    studio.shade(studio.sprite(small, {}), {.blend = BlendMode::Multiply});
    studio.shade(studio.sprite(small, {}),
                 {.material = Material(studio.renderer.createShader("vec4 fragment(vec2 uv) { return vec4(1); }"))});
    studio.sprite(small, {});
    studio.sprite(small, {.parent = studio.trim({5, 5}, {}, 2)});
    studio.app.step();
    std::vector<BatchEnd> ends;
    std::ranges::transform(studio.renderer.stats().calls, std::back_inserter(ends), &DrawCall::end);
    using enum BatchEnd;
    CHECK(ends == std::vector{Texture, Multiply, Material, Material, Clip, Last});
    CHECK(studio.renderer.stats().calls[0].quads == 2);
    CHECK(countOf(studio.renderer.readTexture(studio.renderer.texturePage(0).region({{1, 1}, {2, 2}})), white) == 4);
}
