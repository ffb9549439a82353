#include "core/embedded.hpp"
#include "support/support.hpp"

using namespace test;

namespace {

struct Page {
    /// The box around all that is not black.
    Rect ink() {
        const Image frame = nextFrame(app);
        Vec2i low = frame.size();
        Vec2i high{};
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                if (frame.at(x, y) != black) {
                    low = {std::min(low.x, x), std::min(low.y, y)};
                    high = {std::max(high.x, x + 1), std::max(high.y, y + 1)};
                }
            }
        }
        return {low, high - low};
    }

    App app = drawingApp().build();
    NodeRef<Text> text = sceneOf(app).add<Text>("Hamburg");
};

} // namespace

TEST_CASE_METHOD(Page, "text is drawn inside the box that it measures, in its colour") {
    text->setLocation({20, 30});
    text->setFontSize(40);
    text->setColor(colors::red);
    const Rect box = text->bounds();
    const Rect drawn = ink();
    CHECK(box.contains(drawn.location));
    CHECK(box.contains(drawn.location + drawn.size - 1.f));
    CHECK(drawn.size.x > box.size.x - 8);
    CHECK(countOf(app.screenshot(), red) > 500);

    text->setText("");
    CHECK(text->size() == Vec2{0, box.size.y});
    CHECK(countOf(nextFrame(app), black) == 320 * 180);
}

TEST_CASE_METHOD(Page, "text is rasterised at the size it reaches the screen, on whole pixels") {
    text->setFontSize(48);
    const Image large = nextFrame(app);
    text->setFontSize(16);
    text->setScale(3);
    text->setLocation({0.3f, -0.4f});
    CHECK(difference(nextFrame(app), large) <= 1);
}

TEST_CASE_METHOD(Page, "invalid UTF-8 shows as U+FFFD, and control characters as spaces") {
    text->setText("A\uFFFDB C");
    const Image expected = nextFrame(app);
    text->setText("A\xFF"
                  "B\nC");
    CHECK(nextFrame(app) == expected);
}

TEST_CASE_METHOD(Page, "a font file draws like the same font built in") {
    const TempFolder folder;
    const std::string bytes(embedded::builtInFont().begin(), embedded::builtInFont().end());
    const Image builtIn = nextFrame(app);
    text->setFont(app.get<Assets>().font(folder.write("go.ttf", bytes)));
    CHECK(text->font());
    CHECK(nextFrame(app) == builtIn);
    CHECK_THROWS_WITH(app.get<Assets>().font(folder.write("cut.ttf", bytes.substr(0, 100))),
                      Contains("cut.ttf: it is not a TrueType"));
}

TEST_CASE("text that keeps changing size does not fill the texture pages") {
    App app = blindApp().build();
    const auto text = sceneOf(app).add<Text>("WM");
    for (int frame = 0; frame < 400; ++frame) {
        text->setFontSize(156 + static_cast<float>(frame) / 4);
        app.step();
    }
    CHECK(app.get<Renderer>().stats().texturePages <= 2);
}
