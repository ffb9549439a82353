#include "support/support.hpp"

#include <numbers>

using namespace test;

namespace {

/// The area, in pixels, that one channel covers.
double inkOf(const Image& image, std::uint8_t Rgba::* channel) {
    double sum = 0;
    for (const Rgba& pixel : image.pixels()) {
        sum += pixel.*channel / 255.0;
    }
    return sum;
}

} // namespace

TEST_CASE("a rectangle on whole pixels is exact, border and all") {
    App app = drawingApp().background(colors::blue).build();
    const auto box = sceneOf(app).add<RectangleShape>(Vec2{40, 20}, colors::red);
    box->setLocation({10, 10});
    box->setBorder(colors::green, 3);
    const Image frame = nextFrame(app);
    CHECK(countOf(frame, red) == 34 * 14);
    CHECK(countOf(frame, green) == 40 * 20 - 34 * 14);
    CHECK(countOf(frame, blue) == 320 * 180 - 40 * 20);
    CHECK(frame.at(10, 10) == green);
    CHECK(frame.at(13, 13) == red);
}

TEST_CASE("a rounded rectangle covers its true area, however it is turned and scaled") {
    App app = drawingApp({300, 300}).build();
    const auto box = sceneOf(app).add<RectangleShape>(Vec2{60, 40}, BoxStyle{colors::red, colors::green, 4, 12});
    const Vec2 scale = GENERATE(Vec2{1, 1}, Vec2{3, -1.5f});
    box->setLocation({150.3f, 150.6f});
    box->setPivot({0.5f, 0.5f});
    box->setAngle(GENERATE(0_deg, 30_deg));
    box->setScale(scale);
    const auto area = [scale](double width, double height, double radius) {
        return (width * height - (4 - std::numbers::pi) * radius * radius) * std::abs(scale.x * scale.y);
    };
    const Image frame = nextFrame(app);
    CHECK(inkOf(frame, &Rgba::r) == Approx(area(52, 32, 8)).epsilon(0.003));
    CHECK(inkOf(frame, &Rgba::g) == Approx(area(60, 40, 12) - area(52, 32, 8)).epsilon(0.003));
}

TEST_CASE("thousands of different boxes draw in one call") {
    App app = drawingApp({100, 100}).build();
    Image expected({100, 100}, black);
    for (int i = 0; i < 3000; ++i) {
        const Color color = Color::hex(static_cast<std::uint32_t>(i) * 5000);
        sceneOf(app)
            .add<RectangleShape>(Vec2(1), BoxStyle{.border = color, .borderWidth = 1})
            ->setLocation({i % 100, i / 100});
        expected.at(i % 100, i / 100) = color.bytes();
    }
    CHECK(difference(nextFrame(app), expected) == 0);
    CHECK(app.get<Renderer>().stats().drawCalls == 1);
}

TEST_CASE("the picture follows the window's size and pixel ratio, and an empty window draws nothing") {
    App app = drawingApp().build();
    sceneOf(app).add<RectangleShape>(Vec2{10, 5}, colors::red);
    app.inject(ResizeEvent{{50, 40}, 2});
    const Image frame = nextFrame(app);
    CHECK(frame.size() == Vec2i{100, 80});
    CHECK(countOf(frame, red) == 200);
    app.inject(ResizeEvent{{0, 0}});
    app.step();
    CHECK(app.get<Renderer>().stats().drawCalls == 0);
    app.inject(ResizeEvent{{50, 40}, 2});
    CHECK(nextFrame(app) == frame);
}

TEST_CASE("with graphics off, everything is counted and there is no picture") {
    App app = blindApp().build();
    sceneOf(app).add<RectangleShape>(Vec2(10));
    sceneOf(app).add<Text>("ab");
    app.step();
    CHECK(app.get<Renderer>().stats().quads == 3);
    CHECK_THROWS_WITH(app.screenshot(), Contains("Graphics::Off"));
}
