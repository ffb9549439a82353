#include "core/embedded.hpp"
#include "text/page.hpp"

#include <random>

using namespace test;

namespace {

Font fontFrom(const std::string& bytes) { return Font::fromMemory(std::as_bytes(std::span(bytes))); }

} // namespace

TEST_CASE_METHOD(Page, "size means the em, whatever the ascent and descent") {
    style = blocks("tall.ttf");
    CHECK(lay("あ").size() == Vec2{20, 25});
}

TEST_CASE_METHOD(Page, "collections, CFF outlines and fonts in memory load") {
    auto& assets = app.get<Assets>();
    const auto advanceIn = [&](const Font& font) { return typesetter.measure("a", {.size = 20, .font = font}).x; };
    CHECK(advanceIn(assets.font(fontFile("pair.ttc"))) == 10);
    CHECK(advanceIn(assets.font(fontFile("pair.ttc"), 1)) == 12);
    CHECK(advanceIn(fontFrom(readFile(fontFile("cff.otf")))) == 10);
    CHECK(assets.font(fontFile("cff.otf")).name() == "Blocks");
    CHECK(Font().name() == "Go Regular");
}

TEST_CASE("an empty font answers for the built-in one, and any other for its fallbacks too") {
    CHECK(Font().has(U'Ж'));
    CHECK_FALSE(Font().has(U'あ'));
    CHECK(Font().axes().empty());
    CHECK(Font().withFallback(blocks().font).has(U'あ'));
}

TEST_CASE("an unusable font gives an error that names the file and the cause") {
    const TempFolder folder;
    const std::string bytes = readFile(fontFile("latin.ttf"));
    CHECK_THROWS_WITH(Font::load(fontFile("pair.ttc"), 2), Contains("pair.ttc: it has no face 2"));
    CHECK_THROWS_WITH(Font::load(fontFile("latin.ttf"), -1), Contains("latin.ttf: it has no face -1"));
    CHECK_THROWS_WITH(Font::load(fontFile("emoji.ttf")), Contains("emoji.ttf: it has only bitmaps"));
    CHECK_THROWS_WITH(Font::load(folder.write("empty.ttf", "")), Contains("empty.ttf: the file is empty"));
    CHECK_THROWS_WITH(Font::load(folder.write("cut.ttf", bytes.substr(0, 100))), Contains("cut.ttf: it is not a"));
    CHECK_THROWS_WITH(Font::load(folder.write("web.woff2", "wOF2....")), Contains("web.woff2: it is a WOFF"));
    CHECK_THROWS_WITH(fontFrom(""), Contains("from memory"));
}

TEST_CASE_METHOD(Page, "a variable font follows its axes, and its weight makes bold") {
    style = blocks("variable.ttf");
    const Font regular = style.font;
    REQUIRE(regular.axes().size() == 1);
    CHECK(regular.axes()[0].highest == 900);
    CHECK(lay("A").size().x == 10);
    CHECK(lay("[b]A[/b]", {}, TextFormat::Markup).size().x == Approx(16));
    style.font = regular.withAxis("wght", 650);
    CHECK(lay("A").size().x == 15);
    CHECK(lay("[b]A[/b]", {}, TextFormat::Markup).size().x == 20);
    CHECK(regular.withAxis("wght", 5000).axes()[0].value == 900);
    CHECK_THROWS_WITH(regular.withAxis("wdth", 1), Contains("its axes are wght"));
    CHECK_THROWS_WITH(Font().withAxis("wght", 1), Contains("not variable"));
}

TEST_CASE_METHOD(Page, "bold and italic come from the faces given for them") {
    style.font = style.font.withStyles(Font::load(fontFile("pair.ttc"), 1));
    CHECK(lay("a[b]a[i]a[/i][/b][i]a[/i]", {}, TextFormat::Markup).size().x == 44);
    // The bold face has no kana, so the regular one is thickened.
    CHECK(lay("[b]aあa[/b]", {}, TextFormat::Markup).size().x == Approx(12 + 20 * 25.0 / 24 + 12));
}

TEST_CASE_METHOD(Page, "a letter and its accent stay in a font that has them as one") {
    style.font = Font().withFallback(style.font);
    CHECK(lay("e\u0301").size() == lay("\u00E9").size());
}

TEST_CASE("damaged fonts and markup give an error or draw what they can") {
    const std::vector<std::string> originals{
        {embedded::builtInFont().begin(), embedded::builtInFont().end()},
        readFile(fontFile("blocks.ttf")),
        readFile(fontFile("cff.otf")),
        readFile(fontFile("variable.ttf")),
        readFile(fontFile("extension.ttf")),
        readFile(fontFile("pair.ttc")),
    };
    const std::string sound =
        "AV [b]fit[/b] [i]Жe\u0301[/i]\t[color=#f80]あ。[size=31]\u05D0 \u05D1[/size][/color]\r\n[img=a][[";
    std::mt19937 random(5);
    const auto damaged = [&random](std::string bytes, std::size_t reach, std::size_t hits) {
        for (; hits > 0; --hits) {
            bytes[random() % std::min(reach, bytes.size())] = static_cast<char>(random());
        }
        return random() % 8 == 0 ? bytes.substr(0, random() % bytes.size()) : bytes;
    };
    App app = blindApp().build();
    const auto text = sceneOf(app).add<Text>();
    int refused = 0;
    int drawn = 0;
    for (std::size_t round = 0; round < 600; ++round) {
        CAPTURE(round);
        const std::string& original = originals[round % originals.size()];
        TextStyle style{.outline = {.width = static_cast<float>(random() % 2)},
                        .maxLines = static_cast<int>(random() % 4),
                        .images = {{"a", solid(app, {3, 2}, red)}}};
        try {
            style.font = fontFrom(random() % 2 == 0 ? damaged(original, 400, 6)
                                                    : damaged(original, original.size(), original.size() / 60));
        } catch (const Error&) {
            ++refused;
        }
        text->setStyle(style);
        text->setMarkup(damaged(sound, sound.size(), random() % 8));
        text->setSize({random() % 150, 0});
        app.step();
        drawn += app.get<Renderer>().stats().quads > 0 ? 1 : 0;
        const TextBlock& block = text->block();
        for (std::size_t offset = 0; offset <= block.plainText().size(); ++offset) {
            REQUIRE(block.offsetAt(block.caretAt(offset).center()) <= block.plainText().size());
        }
    }
    CHECK(refused > 10);
    CHECK(drawn > 300);
}
