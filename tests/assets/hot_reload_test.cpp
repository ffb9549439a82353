#include "text/page.hpp"

#include <hibana/ui.hpp>

#include <thread>

using namespace test;

namespace {

struct Workshop {
    explicit Workshop(Front front)
        : studio(front, drawingApp({40, 30}).logTo(logInto(journal)).pixelArt().use<UIManager>()) {
        assets.addFolder(folder.path());
    }

    /// Each save is later than the last, however coarse the file system's clock.
    void save(const char* name, std::string_view bytes) {
        std::filesystem::last_write_time(folder.write(name, bytes),
                                         std::filesystem::file_time_type::clock::now() + std::chrono::minutes(++saves));
    }
    [[nodiscard]] std::string png(const Image& image) const {
        image.save(folder.path() / "encoded.png");
        return readFile(folder.path() / "encoded.png");
    }
    Image after(const char* name, std::string_view bytes) {
        save(name, bytes);
        assets.watcher().reloadChanged();
        return studio.frame();
    }

    TempFolder folder;
    Journal journal;
    Studio studio;
    Assets& assets = studio.app.get<Assets>();
    int saves = 0;
};

} // namespace

TEST_CASE("a saved texture changes in the running game, at its new size, and a half-written one does not") {
    Workshop shop(EACH_FRONT);
    shop.save("a.png", shop.png(Image({4, 4}, red)));
    const Texture texture = shop.assets.texture("a.png");
    shop.studio.sprite(texture, {});
    shop.studio.sprite(texture.region({{2, 2}, {2, 2}}), {{{20, 20}}});
    CHECK(countOf(shop.after("a.png", shop.png(Image({600, 3}, green))), green) == 40 * 3 + 4);
    CHECK_THAT(shop.journal.take(), Contains("reloaded") && Contains("a.png"));

    const std::string next = shop.png(Image({1, 1}, blue));
    CHECK(countOf(shop.after("a.png", next.substr(0, 40)), green) == 124);
    CHECK_THAT(shop.journal.take(), Contains("the old asset stays") && Contains("a.png"));
    std::filesystem::remove(shop.folder.path() / "a.png");
    CHECK(countOf(shop.after("other", ""), green) == 124);
    CHECK(countOf(shop.after("a.png", next), blue) == 1 + 4);
    shop.journal.take();
    CHECK(countOf(shop.after("other", ""), blue) == 5);
    CHECK(shop.journal.take().empty());
}

TEST_CASE("a saved shader changes its materials, which keep their values") {
    Workshop shop(EACH_FRONT);
    const auto shader = [](const char* color) {
        return concat("uniform float r;\nuniform float g;\nvec4 fragment(vec2 uv) {\nreturn vec4(", color, ", 1); }");
    };
    shop.save("a.glsl", shader("r, 0, 0"));
    Material material(shop.assets.shader("a.glsl"));
    material.set("r", 1).set("g", 1.f); // The driver has dropped g.
    shop.studio.shade(shop.studio.sprite(solid(shop.studio.app, {2, 2}, white), {}), {.material = material});
    CHECK(shop.studio.frame().at(0, 0) == red);
    CHECK(shop.after("a.glsl", shader("0, g, 0")).at(0, 0) == green);
    CHECK(shop.after("a.glsl", shader("0, oops, 0")).at(0, 0) == green);
    CHECK_THAT(shop.journal.take(), Contains("a.glsl:4"));
    CHECK(shop.after("a.glsl", "vec4 fragment(vec2 uv) { return vec4(0, 0, 1, 1); }").at(0, 0) == blue);
    CHECK_NOTHROW(material.set("g", 0.f));
    CHECK_THROWS(material.set("never", 0.f));
    CHECK(shop.after("a.glsl", shader("r, g, 0")).at(0, 0) == red);
}

TEST_CASE("a saved font changes every text that is in it, or in a font made from it") {
    Workshop shop(Front::Nodes);
    shop.save("a.ttf", readFile(fontFile("latin.ttf")));
    const TextStyle style{.size = 20, .font = shop.assets.font("a.ttf").withoutSmoothing().withFallback({})};
    const auto node = shop.studio.scene.add<Text>("AV", style);
    const Entity entity = shop.studio.world.create(TextRenderer{.text = "AV", .style = style});
    const auto label = shop.studio.scene.add<Label>("AV");
    label->setFont(style.font);
    label->setFontSize(20);
    const float inkBefore = inkBox(shop.studio.frame()).size.x;
    const auto widths = [&] {
        return std::vector{node->size().x, textBlockOf(shop.studio.world, entity).size().x, label->size().x};
    };
    CHECK(widths() == std::vector(3, 20.f));
    CHECK(inkBox(shop.after("a.ttf", readFile(fontFile("gpos.ttf")))).size.x == inkBefore - 2);
    CHECK(widths() == std::vector(3, 18.f));
    CHECK(inkBox(shop.after("a.ttf", readFile(fontFile("latin.ttf")).substr(0, 100))).size.x == inkBefore - 2);
    CHECK_THAT(shop.journal.take(), Contains("the old asset stays: cannot load the font"));
}

TEST_CASE("a saved sheet changes the animations that play it, and the frames that were taken from it") {
    Workshop shop(Front::Nodes);
    const auto sheet = [](const char* clip, std::initializer_list<int> places) {
        std::string frames;
        for (int number = 0; const int x : places) {
            frames +=
                concat(R"(<SubTexture name=")", clip, number++, R"(" x=")", x, R"(" y="0" width="1" height="1"/>)");
        }
        return concat("<TextureAtlas>", frames, "</TextureAtlas>");
    };
    shop.save("a.png", shop.png(painted({2, 1}, [](int x, int) { return x == 0 ? red : green; })));
    shop.save("a.xml", sheet("walk", {0, 0, 0}));
    const SpriteAtlas atlas = shop.assets.atlas("a.xml");
    shop.studio.scene.add<AnimatedSprite>(atlas)->animator().setFrame(2);
    shop.studio.world.create(AnimationRenderer{atlas}, Transform{{1, 0}});
    shop.studio.sprite(atlas.frame("walk0").texture, {{{2, 0}}});
    CHECK(countOf(shop.after("a.xml", sheet("walk", {1})), green) == 3);
    CHECK(atlas.frames().size() == 1);

    // The tool saves the list before the larger picture that it needs.
    CHECK(countOf(shop.after("a.xml", sheet("walk", {5})), green) == 3);
    CHECK(countOf(shop.after("a.png", shop.png(painted({6, 1}, [](int x, int) { return x == 5 ? blue : red; }))),
                  blue) == 3);
    CHECK(countOf(shop.after("a.xml", sheet("run", {0})), blue) == 3);
    CHECK_THAT(shop.journal.take(), Contains("has lost the clip \"walk\""));
}

TEST_CASE("files are watched only on request") {
    Workshop shop(Front::Nodes);
    shop.save("a.png", shop.png(Image({1, 1}, red)));
    shop.studio.sprite(shop.assets.texture("a.png"), {});
    shop.save("a.png", shop.png(Image({1, 1}, green)));
    const auto afterAWhile = [&] {
        for (int look = 0; look < 3; ++look) {
            std::this_thread::sleep_for(std::chrono::milliseconds(110));
            shop.studio.app.step();
        }
        return shop.studio.app.screenshot().at(0, 0);
    };
    CHECK(afterAWhile() == red);
    shop.assets.watcher().setOn(true);
    CHECK(afterAWhile() == green);
    constexpr std::array words{"game", "--hot-reload"};
    CHECK(App::create(2, words.data()).headless(Graphics::Off).build().get<Assets>().watcher().isOn());
}

#ifndef _WIN32 // Making a link there needs a privilege.
TEST_CASE("a file that becomes a link to itself leaves the old asset") {
    Workshop shop(Front::Nodes);
    shop.save("a.png", shop.png(Image({1, 1}, red)));
    shop.studio.sprite(shop.assets.texture("a.png"), {});
    std::filesystem::remove(shop.folder.path() / "a.png");
    std::filesystem::create_symlink("a.png", shop.folder.path() / "a.png");
    CHECK(shop.after("other", "").at(0, 0) == red);
    CHECK_THAT(shop.journal.take(), Contains("the old asset stays"));
}
#endif
