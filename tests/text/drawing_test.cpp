#include "text/page.hpp"

#include <algorithm>

using namespace test;

namespace {

/// One text, as a node or as an entity.
struct Label {
    explicit Label(Front front, Vec2i size = {200, 100}) : studio(front, size) {
        if (front == Front::Nodes) {
            node = studio.scene.add<Text>();
        } else {
            entity = studio.world.create();
        }
    }

    Image show(const TextRenderer& text, const Transform& transform = {}) {
        if (node) {
            node->setStyle(text.style);
            text.format == TextFormat::Plain ? node->setText(text.text) : node->setMarkup(text.text);
            node->setSize(text.box);
            node->setPivot(text.pivot);
            node->setRevealed(text.revealed);
            node->setLocation(transform.location);
            node->setAngle(transform.angle);
            node->setScale(transform.scale);
        } else {
            studio.world.add(entity, Bundle{text, transform});
        }
        return studio.frame();
    }

    const TextBlock& block() { return node ? node->block() : textBlockOf(studio.world, entity); }
    [[nodiscard]] int quads() const { return studio.renderer.stats().quads; }

    Studio studio;
    Typesetter& typesetter = studio.app.get<Typesetter>();
    NodeRef<Text> node;
    Entity entity;
};

/// Different ideographs, from the one `skipped` after the first.
std::string ideographs(int skipped, int count) {
    std::string text;
    for (int code = 0x4E00 + skipped; code < 0x4E00 + skipped + count; ++code) {
        text += {static_cast<char>(0xE0 | code >> 12), static_cast<char>(0x80 | (code >> 6 & 63)),
                 static_cast<char>(0x80 | (code & 63))};
    }
    return text;
}

TextStyle withFallback() {
    TextStyle style = blocks("latin.ttf");
    style.font = style.font.withFallback(Font::load(fontFile("cjk.ttf")));
    return style;
}

} // namespace

TEST_CASE("kerning counts once, however the font stores it, in the measure, the picture and the carets") {
    Label label(EACH_FRONT);
    const Image frame = label.show({"AV", blocks(GENERATE("kern.ttf", "gpos.ttf", "both.ttf", "extension.ttf"))});
    CHECK(label.block().size().x == 18);
    CHECK(label.block().caretAt(2).location.x == 18);
    CHECK(inkBox(frame) == Rect{{2, 6}, {14, 14}});
}

TEST_CASE("CFF outlines draw, and text is placed by its pivot and box") {
    Label label(EACH_FRONT);
    TextStyle style = blocks("cff.otf");
    style.align = {1, 0};
    const Image frame = label.show({"ab\r\ncd", style, {60, 0}, {0.5f, 0.5f}}, {{100, 50}});
    CHECK(inkBox(frame) == Rect{{112, 32}, {16, 38}});
    CHECK(countOf(frame, white) == 4 * 6 * 14);
    CHECK(label.quads() == 4);
}

TEST_CASE("a fallback fills in on the same baseline, and what no font has shares one visible placeholder") {
    Label label(EACH_FRONT, {400, 200});
    const Image mixed = label.show({"AあB", withFallback()});
    CHECK(label.block().size() == Vec2{40, 24});
    CHECK(inkOf(mixed) == Approx(14 * (6 + 16 + 6)).margin(1));
    CHECK(std::array{mixed.at(5, 19), mixed.at(20, 19), mixed.at(20, 20)} == std::array{white, white, black});

    const std::size_t before = label.typesetter.glyphCount();
    CHECK(inkOf(label.show({ideographs(5000, 100), withFallback(), {400, 0}})) > 1000);
    CHECK(label.quads() == 100);
    CHECK(label.typesetter.glyphCount() == before + 1);
}

TEST_CASE("invalid UTF-8 draws as U+FFFD, and controls as nothing") {
    const auto [bytes, meant] = GENERATE(table<std::string, std::string>({
        {"A\xE3\x81\x42", "A\uFFFD\uFFFDB"},
        {"\xC0\x80", "\uFFFD\uFFFD"},
        {"\xED\xA0\x80", "\uFFFD\uFFFD\uFFFD"},
        {"A\xF0", "A\uFFFD"},
        {std::string("A\0B", 3), "AB"},
        {"\uFEFFA\x1B\u200BB", "AB"},
    }));
    Label label(EACH_FRONT);
    const TextStyle style = blocks();
    const Image wanted = label.show({meant, style, {40, 0}});
    CHECK(inkOf(wanted) > 80);
    CHECK(label.show({bytes, style, {40, 0}}) == wanted);
    CHECK(label.show({"\uFFFD", style}) != label.show({"\u0E01", style}));
}

TEST_CASE("glyphs that are queued survive the pages growing in the same frame") {
    Label label(EACH_FRONT, {1200, 1100});
    std::vector<Texture> clutter;
    while (clutter.size() < 15) {
        clutter.push_back(solid(label.studio.app, {510, 510}, red));
    }
    const Image frame =
        label.show({concat("A\n", ideographs(0, 3000), "\nA"), withFallback(), {1200, 0}}, {.scale = {1, 0.5f}});
    CHECK(label.studio.renderer.stats().texturePages == 2);
    CHECK(label.quads() == 3002);
    CHECK(inkOf(frame) == Approx(7 * (3000 * 16 + 2 * 6)).epsilon(0.005));
    const auto letterAt = [&](int top) {
        return painted({10, 12}, [&](int x, int y) { return frame.at(x, top + y); });
    };
    CHECK(inkOf(letterAt(0)) > 40);
    CHECK(letterAt(0) == letterAt(51 * 12));
}

TEST_CASE("text that keeps changing size stays under the glyph cap, and other text survives the clearing") {
    App app = blindApp({4000, 400}).build();
    const auto text = sceneOf(app).add<Text>("Sphinx of black quartz", TextStyle{.outline = {.width = 1}});
    sceneOf(app).add<Text>("Still");
    const auto [lowest, frames] = GENERATE(table<float, int>({{20, 10'000}, {150, 80}}));
    std::size_t most = 0;
    for (int frame = 0; frame < frames; ++frame) {
        text->setFontSize(lowest + lowest * static_cast<float>(frame) / static_cast<float>(frames));
        app.step();
        most = std::max(most, app.get<Typesetter>().glyphBytes());
    }
    CHECK(most <= Typesetter::mostGlyphBytes);
    CHECK(app.get<Renderer>().stats().texturePages <= 3);
    CHECK(app.get<Renderer>().stats().quads == 2 * 19 + 5);
}

TEST_CASE("text is rasterised at the size it reaches the screen, on whole pixels") {
    Label label(EACH_FRONT);
    const Image large = label.show({"Hamburg", {.size = 48}});
    CHECK(difference(label.show({"Hamburg"}, {{0.3f, -0.4f}, {}, {3, 3}}), large) <= 1);
    label.studio.app.inject(ResizeEvent{{100, 50}, 2});
    CHECK(difference(label.show({"Hamburg", {.size = 24}}), large) <= 1);

    const Image huge = label.show({"a", blocks()}, {{-10, -100}, {}, {22, 22}});
    CHECK(huge.at(65, 80) == black);
    CHECK(huge.at(70, 80) == white);
}

TEST_CASE("a font without smoothing has no grey") {
    Label label(EACH_FRONT);
    const TextStyle style{.size = 17.3f, .font = Font().withoutSmoothing(), .outline = {colors::red, 1}};
    const Image frame = label.show({"Pixel 123", style}, {{10.4f, 10.7f}, Angle::degrees(GENERATE(0.f, 10.f))});
    CHECK(countOf(frame, white) > 100);
    CHECK(countOf(frame, white) + countOf(frame, red) + countOf(frame, black) == 200 * 100);
}

TEST_CASE("an outline surrounds the letters, a shadow follows them, and all share a draw call with the rest") {
    Label label(EACH_FRONT);
    label.studio.box({{150, 0}, {1, 1}}, colors::black);
    label.studio.sprite(solid(label.studio.app, {1, 1}, black), {});
    TextStyle style = blocks();
    style.color = colors::red;
    style.outline = {colors::green, 3};
    style.shadow = {colors::blue, {0, 40}};
    const Image frame = label.show({"ab", style}, {{20, 10}});
    CHECK(countOf(frame, red) == 2 * 6 * 14);
    CHECK(std::array{frame.at(18, 22), frame.at(19, 22), frame.at(30, 22), frame.at(19, 62)} ==
          std::array{black, green, green, blue});
    CHECK(inkBox(frame) == Rect{{19, 13}, {22, 60}});
    CHECK(label.studio.renderer.stats().drawCalls == 1);

    style.color = colors::transparent;
    style.outline.width = 1;
    CHECK(label.show({"a", style}, {{20, 10}}).at(25, 22) == black);
}

TEST_CASE("a font with no bold or italic is thickened and slanted") {
    Label label(EACH_FRONT);
    TextStyle style = blocks();
    style.size = 48;
    const double regular = inkOf(label.show({"a", style}));
    style.italic = true;
    const Image slanted = label.show({"a", style});
    CHECK(inkOf(slanted) == Approx(regular).epsilon(0.01));
    CHECK(std::array{slanted.at(7, 46), slanted.at(7, 16), slanted.at(23, 16)} == std::array{white, black, white});
    style.italic = false;
    style.bold = true;
    CHECK(inkOf(label.show({"a", style})) == Approx(16.4 * 35.6).epsilon(0.02));
    CHECK(label.block().size().x == 26);
}

TEST_CASE("markup colours its words and shows its images") {
    Label label(EACH_FRONT);
    TextStyle style = blocks();
    style.images = {{"coin", solid(label.studio.app, {4, 2}, blue)}};
    const Image frame = label.show({.text = "a[color=#f00]b[color=#00ff00]c[/color]d[/color][img=coin]\u0301\u0301e",
                                    .style = style,
                                    .format = TextFormat::Markup});
    CHECK(std::array{countOf(frame, white), countOf(frame, red), countOf(frame, green), countOf(frame, blue)} ==
          std::array{168, 168, 84, 800});
    CHECK(frame.at(85, 15) == white);
    CHECK(label.block().characterCount() == 6);
}

TEST_CASE("revealing shows each character where it will stay, and lays nothing out again") {
    Label label(EACH_FRONT);
    TextRenderer text{"abc defg", blocks(), {60, 0}};
    const Image whole = label.show(text);
    const std::uint64_t layouts = label.typesetter.layoutCount();
    text.revealed = 5;
    const Image part = label.show(text);
    CHECK(countOf(part, white) == 4 * 84);
    CHECK(part.at(5, 40) == white);
    text.revealed = 8;
    CHECK(label.show(text) == whole);
    text.style.color = colors::red;
    CHECK(countOf(label.show(text, {{5, 5}}), red) == 7 * 84);
    label.studio.app.step(3);
    CHECK(label.typesetter.layoutCount() == layouts);
}

TEST_CASE("of a long text, only what is in sight is drawn") {
    Label label(EACH_FRONT);
    const float width = GENERATE(0.f, 200.f);
    const Image frame =
        label.show({std::string(20'000, 'x'), blocks(), {width, 0}}, {width > 0 ? Vec2{0, -2400} : Vec2{-2000, 0}});
    CHECK(countOf(frame, white) == (width > 0 ? 4 : 1) * 20 * 84);
    CHECK(label.quads() < 130);
}

TEST_CASE("an entity's text follows its component, and goes with it") {
    Label label(Front::Entities);
    World& world = label.studio.world;
    label.show({"a", blocks()});
    world.addSystem(Schedule::Update,
                    [](Query<TextRenderer> texts) { texts.each([](TextRenderer& each) { each.text += 'a'; }); });
    CHECK(countOf(label.studio.frame(), white) == 2 * 84);
    world.remove<TextRenderer>(label.entity);
    CHECK(countOf(label.studio.frame(), white) == 0);

    const Entity bad = world.create(TextRenderer{"a", {.size = -1}});
    world.create(TextRenderer{"a", blocks()});
    CHECK_THROWS_WITH(label.studio.frame(), Contains(concat(bad, ": a font size")));
    world.destroy(bad);
    CHECK(countOf(label.studio.frame(), white) == 3 * 84);
}

TEST_CASE("the console shows the latest lines over everything, as plain text, until it is cleared") {
    Studio studio(Front::Nodes, Vec2i{200, 84});
    studio.scene.scenes().foreground().add<RectangleShape>(Vec2{200, 84}, colors::black)->setLayer(Layer::ui());
    Console& console = studio.scene.console();
    console.setStyle(blocks());
    console.print("[b]", 1, "[/b]");
    CHECK(countOf(studio.frame(), white) == 8 * 84);
    for (int line = 0; line < 1000; ++line) {
        console.print(line);
    }
    console.print("a");
    const Image frame = studio.frame();
    CHECK(countOf(frame, white) == 7 * 84);
    CHECK(frame.at(11, 70) == white);
    console.clear();
    CHECK(countOf(studio.frame(), white) == 0);
}
