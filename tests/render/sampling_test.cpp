#include "support/studio.hpp"

#include <algorithm>

using namespace test;

namespace {

Image halves(Vec2i size) {
    return painted(size, [size](int x, int) { return x < size.x / 2 ? red : green; });
}

Rgba numbered(int x, int y) {
    return {static_cast<std::uint8_t>(10 + 20 * x), static_cast<std::uint8_t>(10 + 20 * y), 7, 255};
}

bool hasGreen(const Image& image) {
    return std::ranges::any_of(image.pixels(), [](Rgba pixel) { return pixel.g != 0; });
}

} // namespace

TEST_CASE("a region never shows what lies beside it") {
    Studio studio(EACH_FRONT);
    const Filter filter = GENERATE(Filter::Nearest, Filter::Linear);
    const Texture neighbour = solid(studio.app, {32, 16}, green);
    const Vec2i size = GENERATE(Vec2i{32, 16}, Vec2i{32, 600}); // Packed, and standing alone.
    studio.sprite(studio.texture(halves(size), {.filter = filter}).region({{0, 0}, {16, 16}}),
                  {{.location = {10.3f, 10.6f}, .scale = {3.7f, 3.7f}}});
    const Image frame = studio.frame();
    CHECK_FALSE(hasGreen(frame));
    CHECK(countOf(frame, red) >= 59 * 59);
}

TEST_CASE("a sheet's frames follow its margin and spacing, and share a draw call") {
    Studio studio(EACH_FRONT);
    const SpriteSheet sheet(studio.texture(painted({12, 8}, numbered)), {.cell = {2, 2}, .margin = 1, .spacing = 2});
    REQUIRE(sheet.columns() == 3);
    REQUIRE(sheet.rows() == 2);
    CHECK(sheet.at(1, 1) == sheet[4]);
    CHECK(sheet[4] == sheet[0].whole().region({{5, 5}, {2, 2}}));
    CHECK(sheet[4] != sheet[3]);
    studio.sprite(sheet[4], {});
    studio.sprite(sheet[2].region({{1, 0}, {1, 2}}), {{.location = {10, 0}}});
    const Image frame = studio.frame();
    CHECK(frame.at(0, 0) == numbered(5, 5));
    CHECK(frame.at(1, 1) == numbered(6, 6));
    CHECK(frame.at(10, 1) == numbered(10, 2));
    CHECK(studio.renderer.stats().drawCalls == 1);

    CHECK_THROWS_WITH(sheet[6], Contains("no frame 6"));
    CHECK_THROWS_WITH(sheet.at(3, 0), Contains("3x2"));
    CHECK_THROWS_WITH(SpriteSheet(sheet[0], {.cell = {3, 3}}), Contains("cells of 3x3"));
    CHECK_THROWS_WITH(SpriteSheet(sheet[0], {}), Contains("at least 1x1"));
    CHECK_THROWS_WITH(sheet[0].region({{}, {-1, 1}}), Contains("flip"));
}

TEST_CASE("a flip mirrors the picture and leaves it in its box") {
    Studio studio(EACH_FRONT);
    const Flip flip{GENERATE(false, true), GENERATE(false, true)};
    studio.sprite(studio.texture(painted({4, 3}, numbered)), {{.location = {10, 10}}}, {}, flip);
    const Image frame = studio.frame();
    CHECK(frame.at(10, 10) == numbered(flip.x ? 3 : 0, flip.y ? 2 : 0));
    CHECK(countOf(frame, black) == 200 * 200 - 12);
}

TEST_CASE("wrap modes fill a region past the edges, packed or not") {
    Studio studio(Front::Nodes);
    const Wrap wrap = GENERATE(Wrap::Clamp, Wrap::Repeat, Wrap::Mirror);
    const bool alone = GENERATE(false, true);
    const Texture neighbour = solid(studio.app, {4, 4}, white);
    studio.sprite(
        studio.texture(painted({4, 3}, numbered), {.wrap = wrap, .mipmaps = alone}).region({{-8, -6}, {20, 15}}), {});
    const auto wrapped = [wrap](int at, int side) {
        const int turn = (at + 2 * side) % (2 * side);
        const int mirrored = turn < side ? turn : 2 * side - 1 - turn;
        const int repeated = wrap == Wrap::Repeat ? turn % side : mirrored;
        return wrap == Wrap::Clamp ? std::clamp(at, 0, side - 1) : repeated;
    };
    const Image frame = studio.frame();
    const Image shown = painted({20, 15}, [&](int x, int y) { return frame.at(x, y); });
    const Image wanted =
        painted({20, 15}, [&](int x, int y) { return numbered(wrapped(x - 8, 4), wrapped(y - 6, 3)); });
    CHECK(difference(shown, wanted) == 0);
}

TEST_CASE("a repeating texture filters across its seam, also after an update") {
    Studio studio(Front::Nodes);
    const Texture texture = studio.texture(Image({4, GENERATE(4, 600)}, black), {.wrap = Wrap::Repeat});
    studio.renderer.updateTexture(texture, Image({1, 4}, red), {3, 0});
    studio.sprite(texture.region({{0.5f, 0}, {12, 4}}), {});
    const Image frame = studio.frame();
    for (const int x : {2, 3, 6, 7}) {
        CHECK(difference(frame.at(x, 1), {128, 0, 0, 255}) <= 1);
    }
    CHECK(frame.at(4, 1) == black);
}

TEST_CASE("each texture has its own filter, and they still share a draw call") {
    Studio studio(Front::Nodes, drawingApp().pixelArt());
    studio.sprite(studio.texture(halves({2, 1})), {{.scale = {20, 5}}});
    studio.sprite(studio.texture(halves({2, 1}), {.filter = Filter::Linear}),
                  {{.location = {0, 10}, .scale = {20, 5}}});
    const Image frame = studio.frame();
    CHECK(frame.at(19, 2) == red);
    CHECK(frame.at(20, 2) == green);
    CHECK(difference(frame.at(19, 12), {134, 121, 0, 255}) <= 2);
    CHECK(studio.renderer.stats().drawCalls == 1);
}

TEST_CASE("mipmaps average a shrunken texture, follow updates, and keep a region to itself") {
    Studio studio(EACH_FRONT);
    const auto stripes = [](int x, int) {
        return x >= 64 ? green : Rgba{x % 8 == 0 ? std::uint8_t{255} : std::uint8_t{0}};
    };
    const Texture texture = studio.texture(painted({128, 64}, stripes), {.mipmaps = true});
    studio.sprite(texture.region({{}, {64, 64}}), {{.location = {0.3f, 0}, .scale = Vec2(0.1f)}});
    const Image frame = studio.frame();
    CHECK(difference(frame.at(3, 3), {32, 0, 0, 255}) <= 2);
    CHECK_FALSE(hasGreen(frame));
    studio.renderer.updateTexture(texture, Image({64, 64}, blue));
    CHECK(studio.frame().at(3, 3) == blue);
}

TEST_CASE("textures of odd widths and any channels come back as they went in") {
    Studio studio(Front::Nodes);
    Renderer& renderer = studio.renderer;
    std::vector<std::uint8_t> bytes(27);
    std::ranges::generate(bytes, [next = 0]() mutable { return static_cast<std::uint8_t>(next += 9); });

    const Image rgb = renderer.readTexture(studio.texture(Image::fromBytes({3, 3}, 3, bytes)));
    CHECK(rgb == painted({3, 3}, [&](int x, int y) {
              const std::uint8_t* from = &bytes[static_cast<std::size_t>(y) * 9 + static_cast<std::size_t>(x) * 3];
              return Rgba{from[0], from[1], from[2], 255};
          }));

    const Texture grey = studio.texture(Image::fromBytes({5, 5}, 1, std::span(bytes).first(25)));
    const auto greyAt = [](int x, int y) {
        const auto level = static_cast<std::uint8_t>(9 * (1 + 5 * y + x));
        return Rgba{level, level, level, 255};
    };
    CHECK(renderer.readTexture(grey) == painted({5, 5}, greyAt));

    const Image patch = painted({3, 2}, numbered);
    renderer.updateTexture(grey, patch, {1, 2});
    CHECK(renderer.readTexture(grey.region({{1, 2}, {3, 2}})) == patch);
    CHECK(renderer.readTexture(grey).at(4, 2) == greyAt(4, 2));

    CHECK_THROWS_WITH(renderer.updateTexture(grey, patch, {3, 0}), Contains("does not fit"));
    CHECK_THROWS_WITH(renderer.readTexture(grey.region({{4, 4}, {2, 2}})), Contains("inside its texture"));
    CHECK_THROWS_WITH(renderer.readTexture({}), Contains("empty"));
    CHECK_THROWS_WITH(Image::fromBytes({3, 3}, 4, bytes), Contains("27 bytes"));
}

TEST_CASE("an update reaches the very edge of a stretched texture") {
    Studio studio(Front::Nodes);
    const Texture texture = solid(studio.app, {2, 2}, green);
    studio.sprite(texture, {{.scale = {20, 20}}});
    for (const Vec2i corner : {Vec2i{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        studio.renderer.updateTexture(texture, Image({1, 1}, red), corner);
    }
    CHECK(countOf(studio.frame(), red) == 1600);
}

TEST_CASE("a nine-slice keeps its corners, stretches the rest, and leaves no seam") {
    Studio studio(EACH_FRONT);
    const auto third = [](int at) { return (at >= 2 ? 1 : 0) + (at >= 5 ? 1 : 0); };
    const Texture texture = studio.texture(painted({8, 8}, [&](int x, int y) { return numbered(third(x), third(y)); }));
    studio.nineSlice(texture, {2, 2, 3, 3}, {50, 30}, {{.location = {10, 10}}});
    studio.nineSlice(texture, {2, 2, 3, 3}, {2.5f, 30}, {{.location = {100.5f, 10}, .scale = {2, 1}}});
    studio.nineSlice(solid(studio.app, {8, 8}, {255, 255, 255, 128}), SliceBorders::all(4), {70.3f, 50.7f},
                     {{.location = {60.1f, 60.2f}, .angle = 33_deg}});
    const Image frame = studio.frame();
    CHECK(countOf(frame, numbered(0, 0)) == 4 + 4);
    CHECK(countOf(frame, numbered(2, 2)) == 9 + 9);
    CHECK(countOf(frame, numbered(1, 1)) == 45 * 25);
    CHECK(countOf(frame, {128, 128, 128, 255}) == Approx(70.3 * 50.7).margin(8));
    CHECK(countOf(frame, {192, 192, 192, 255}) == 0);
}

TEST_CASE("a pie shows its share, clockwise from its start") {
    Studio studio(EACH_FRONT);
    const float degrees = GENERATE(0.f, 45.f, 90.f, 180.f, 270.f, -90.f, 360.f, 720.f);
    const float mirror = GENERATE(1.f, -1.f);
    studio.pie(solid(studio.app, {100, 100}, red), {.sweep = Angle::degrees(degrees)},
               {{.location = {100 - 50 * mirror, 50}, .scale = {mirror, 1}}});
    const Image frame = studio.frame();
    CHECK(inkOf(frame) == Approx(10000 * std::min(std::abs(degrees), 360.f) / 360).margin(3));
    CHECK((frame.at(mirror > 0 ? 110 : 90, 60) == red) == (degrees > 0));
}

TEST_CASE("a sprite with free corners fills them, in perspective") {
    Studio studio(EACH_FRONT);
    const Texture texture =
        studio.texture(painted({2, 2}, [](int x, int y) { return x == y ? red : blue; }), {.filter = Filter::Nearest});
    SECTION("the texture's middle lies where the diagonals cross") {
        studio.warped(texture, {{75, 0}, {125, 0}, {175, 160}, {25, 160}}, {});
        const Image frame = studio.frame();
        CHECK(200 * 200 - countOf(frame, black) == Approx(100 * 160).margin(20));
        CHECK(std::array{frame.at(98, 38), frame.at(102, 38), frame.at(98, 42), frame.at(102, 42)} ==
              std::array{red, blue, blue, red});
    }
    SECTION("a dent at any corner is left empty") {
        Corners corners = Corners::of({{}, {100, 100}});
        const auto dent = GENERATE(&Corners::topLeft, &Corners::topRight, &Corners::bottomRight, &Corners::bottomLeft);
        corners.*dent += (Vec2(50) - corners.*dent) * 1.5f;
        studio.warped(texture, corners, {});
        CHECK(200 * 200 - countOf(studio.frame(), black) == Approx(2500).margin(30));
    }
}
