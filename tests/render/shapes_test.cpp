#include "render/triangulate.hpp"
#include "support/studio.hpp"

#include <algorithm>
#include <numbers>
#include <random>

using namespace test;

namespace {

constexpr double pi = std::numbers::pi;
constexpr Color halfRed{1, 0, 0, 0.5f};

int brightest(const Image& image) { return std::ranges::max(image.pixels(), {}, &Rgba::r).r; }

int softPixels(const Image& image) {
    return static_cast<int>(std::ranges::count_if(image.pixels(), [](Rgba pixel) { return pixel.r % 255 != 0; }));
}

/// Polygons with sharp tips, or parts thinner than a pixel, all within 90 of (100, 100).
std::vector<std::vector<Vec2>> awkwardPolygons() {
    std::vector<Vec2> crescent;
    for (int i = 0; i < 24; ++i) {
        const Vec2 around = (15_deg * static_cast<float>(i) - 90_deg).direction();
        crescent.push_back(100.f + around * Vec2{i <= 12 ? 80 : -50, 80});
    }
    std::mt19937 random(2);
    std::vector<Vec2> terrain{{180, 180}, {20, 180}};
    std::vector<Vec2> comb = terrain;
    for (int i = 0; i <= 320; ++i) {
        const float x = 20 + static_cast<float>(i) / 2;
        terrain.emplace_back(x, 100 + 60 * std::sin(x / 15) + static_cast<float>(random() % 100) / 100);
        if (i % 40 == 0) {
            comb.insert(comb.end(), {{x, 170}, {x, 20}, {x + 0.3f, 20}, {x + 0.3f, 170}});
        }
    }
    return {crescent,
            terrain,
            comb,
            {{20, 20}, {180, 20}, {180, 60}, {20.4f, 60}, {20.4f, 140}, {180, 140}, {180, 180}, {20, 180}}};
}

/// Whether the point is inside the polygon, or within `reach` of its edge.
bool isNear(std::span<const Vec2> polygon, Vec2 point, float reach) {
    bool inside = false;
    for (Vec2 from = polygon.back(); const Vec2 to : polygon) {
        const Vec2 along = to - from;
        if (length(point - from - along * std::clamp(dot(point - from, along) / lengthSquared(along), 0.f, 1.f)) <
            reach) {
            return true;
        }
        inside =
            inside != ((from.y > point.y) != (to.y > point.y) && (cross(along, point - from) > 0) == (along.y > 0));
        from = to;
    }
    return inside;
}

/// Corners at even angles and random distances around (100, 100).
std::vector<Vec2> randomStar(std::mt19937& random, int corners, float nearest) {
    std::vector<Vec2> points;
    for (int i = 0; i < corners; ++i) {
        const Angle angle = 360_deg * static_cast<float>(i) / static_cast<float>(corners);
        points.push_back(100.f + angle.direction() * std::uniform_real_distribution(nearest, 90.f)(random));
    }
    return points;
}

} // namespace

TEST_CASE("each shape covers its true area with a soft edge, however it is turned") {
    const auto [shape, area] = GENERATE(table<Shape, double>({
        {shapes::Line{{0, 0}, {60, 0}, {.width = 5}}, 300},
        {shapes::Line{{0, 0}, {60, 0}, {.width = 0.25f}}, 15},
        {shapes::Line{{0, 0}, {40, 0}, {.width = 20, .rounded = true}}, 800 + 100 * pi},
        {shapes::Polyline{{{0, 0}, {50, 0}, {50, 0}, {50, 40}}, {.width = 10}}, 900},
        {shapes::Polyline{{{0, 0}, {50, 0}, {50, 40}}, {.width = 10, .rounded = true}}, 875 + 31.25 * pi},
        {shapes::Polyline{{{0, 0}, {40, 0}, {40, 40}, {0, 40}}, {.width = 4}, true}, 640},
        {shapes::Circle{{5, 5}, 30}, 900 * pi},
        {shapes::Circle{{}, 30, {colors::transparent, colors::white, 10}}, 500 * pi},
        {shapes::Triangle{{{{0, 0}, {0, 50}, {60, 0}}}}, 1500},
        {shapes::Polygon{{{0, 0}, {60, 0}, {60, 20}, {20, 20}, {20, 50}, {0, 50}, {0, 0}}}, 1800},
    }));
    Studio studio(EACH_FRONT);
    studio.shape(shape, {{.location = {100.3f, 100.6f}, .angle = 31_deg, .scale = {GENERATE(1.f, -1.f), 1}}});
    const Image frame = studio.frame();
    CAPTURE(shape.index(), area);
    CHECK(inkOf(frame) == Approx(area).margin(3));
    CHECK(softPixels(frame) > 50);
}

TEST_CASE("shapes on whole pixels are exact") {
    Studio studio(EACH_FRONT);
    studio.shape(shapes::Pixel{{3, 4}, colors::blue}, {});
    studio.shape(shapes::Line{{10, 10.5f}, {30, 10.5f}, {colors::green}}, {});
    studio.shape(shapes::Polygon{{{50, 50}, {90, 50}, {90, 60}, {60, 60}, {60, 90}, {50, 90}}, {colors::red}}, {});
    const Image frame = studio.frame();
    CHECK(frame.at(3, 4) == blue);
    CHECK(countOf(frame, green) == 20);
    CHECK(countOf(frame, red) == 700);
    CHECK(countOf(frame, black) == 200 * 200 - 721);
    CHECK(studio.renderer.stats().drawCalls == 1);
}

TEST_CASE("see-through polygons and polylines blend no pixel twice") {
    std::mt19937 random(4);
    Studio studio(Front::Nodes);
    const auto polygon = studio.scene.add<PolygonShape>(Outline{}, halfRed);
    const auto line = studio.scene.add<PolylineShape>();
    for (int round = 0; round < 30; ++round) {
        const std::vector<Vec2> points = randomStar(random, 5 + round % 10, 50);
        CAPTURE(round);
        polygon->setPoints(points);
        line->setPoints({});
        const Image filled = studio.frame();
        CHECK(brightest(filled) == 128);
        CHECK(inkOf(filled) == Approx(signedArea(points) * 128 / 255).epsilon(0.001));

        polygon->setPoints({});
        line->setPoints(points);
        line->setClosed(round % 2 == 0);
        CHECK(line->isClosed() == (round % 2 == 0));
        line->setStroke({halfRed, 7, round % 3 == 0});
        CHECK(brightest(studio.frame()) == 128);
    }
}

TEST_CASE("a polygon with sharp tips or thin parts stays inside its outline, at any scale") {
    Studio studio(Front::Nodes);
    const auto polygon = studio.scene.add<PolygonShape>(Outline{}, halfRed);
    for (const std::vector<Vec2>& points : awkwardPolygons()) {
        polygon->setPoints(points);
        for (const float scale : {1.f, 0.7f, 0.3f, 0.1f}) {
            polygon->setScale(scale);
            const Image frame = studio.frame();
            const Image strays = painted(frame.size(), [&](int x, int y) {
                return frame.at(x, y) == black || isNear(points, (Vec2{x, y} + 0.5f) / scale, 2.1f / scale) ? black
                                                                                                            : red;
            });
            CAPTURE(points.size(), scale);
            CHECK(countOf(strays, red) == 0);
            CHECK(countOf(frame, {128, 0, 0, 255}) > 0.5 * std::abs(signedArea(points)) * scale * scale - 20);
            CHECK(std::ranges::count_if(frame.pixels(), [](Rgba pixel) { return pixel.r > 129; }) < 5);
        }
    }
}

TEST_CASE("shape nodes can be changed after creation") {
    Studio studio(Front::Nodes);
    Scene& scene = studio.scene;
    const auto circle = scene.add<CircleShape>(5.f, colors::green);
    circle->setLocation({50, 50});
    circle->setRadius(20);
    circle->setFill(colors::red);
    CHECK(circle->bounds() == Rect{{30, 30}, {40, 40}});
    CHECK(inkOf(studio.frame()) == Approx(400 * pi).margin(2));
    circle->setSize({40, 20});
    CHECK(inkOf(studio.frame()) == Approx(200 * pi).margin(2));
    circle->destroy();

    const auto line = scene.add<LineShape>(Vec2{}, Vec2{1, 1});
    line->setEnds({-10, 21}, {30, 21});
    line->setStroke({colors::red, 2});
    line->move({20, 0});
    CHECK(line->bounds() == Rect{{10, 21}, {40, 0}});
    const auto triangle = scene.add<TriangleShape>(Vec2{}, Vec2{}, Vec2{});
    triangle->setCorners({100, 100}, {180, 100}, {100, 180});
    triangle->setFill(colors::green);
    triangle->setBorder(colors::blue, 4);
    CHECK(triangle->contains({110, 110}));
    scene.add<PixelShape>()->setColor(colors::red);
    const Image frame = studio.frame();
    CHECK(countOf(frame, red) == 81);
    CHECK(frame.at(120, 120) == green);
    CHECK(frame.at(98, 98) == blue);
}

TEST_CASE("triangles cover a simple polygon exactly, and any polygon gets two fewer than its corners") {
    std::mt19937 random(9);
    std::vector<std::vector<Vec2>> polygons;
    for (int corners = 3; corners < 200; corners += 3) {
        polygons.push_back(randomStar(random, corners, 5));
    }
    std::vector<Vec2>& comb = polygons.emplace_back(std::vector<Vec2>{{4000, 20}, {0, 20}});
    for (int x = 0; x < 4000; x += 4) { // Full of corners that lie in line.
        comb.insert(comb.end(), {{x, 0}, {x + 1, 0}, {x + 2, 0}, {x + 2, 10}, {x + 4, 10}});
    }
    for (std::vector<Vec2>& points : polygons) {
        double covered = 0;
        for (const auto [a, b, c] : triangulate(points)) {
            covered += std::abs(signedArea(std::array{points[a], points[b], points[c]}));
        }
        CHECK(covered == Approx(signedArea(points)).epsilon(1e-9));
        std::ranges::shuffle(points, random);
        CHECK(triangulate(points).size() == points.size() - 2);
    }
    CHECK_THROWS_WITH(Outline(std::vector<Vec2>(Outline::mostPoints + 1)), Contains("limit is 65536"));
}
