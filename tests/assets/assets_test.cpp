#include "support/support.hpp"

#include <hibana/platform/executable.hpp>

using namespace test;

namespace {

struct Library {
    Library() {
        std::filesystem::create_directory(folder.path() / "art");
        Image({3, 2}, red).save(folder.path() / "art/hero.png");
        assets.addFolder(folder.path());
    }

    TempFolder folder;
    App app = blindApp().build();
    Assets& assets = app.get<Assets>();
};

} // namespace

TEST_CASE_METHOD(Library, "a file is loaded once, however its path is spelled") {
    const Texture hero = assets.texture("art/hero.png");
    CHECK(hero.size() == Vec2{3, 2});
    CHECK(assets.texture("art/../art/./hero.png") == hero);
    CHECK(assets.texture(folder.path() / "art/hero.png") == hero);
}

TEST_CASE_METHOD(Library, "a missing file lists the absolute paths that were tried") {
    CHECK_THROWS_WITH(assets.texture("gone.png"), Contains((folder.path() / "gone.png").string()) &&
                                                      Contains(toUtf8(executableFolder() / "assets" / "gone.png")));
    CHECK_THROWS_WITH(assets.texture(""), Contains("empty path"));
}

TEST_CASE_METHOD(Library, "a name in the wrong case is pointed out") {
    CHECK_THROWS_WITH(assets.texture("Art/Hero.png"),
                      Contains("letter case differs from " + toUtf8(folder.path() / "art" / "hero.png")));
}

TEST_CASE_METHOD(Library, "a failed load is not remembered") {
    const auto file = folder.write("late.png", "not yet");
    CHECK_THROWS_WITH(assets.texture("late.png"), Contains(file.string()));
    Image({1, 1}).save(file);
    CHECK(assets.texture("late.png"));
}

TEST_CASE_METHOD(Library, "an asset stays cached until a change of scene finds it unused") {
    const auto cachedWidth = [this] { return assets.texture("art/hero.png").size().x; };
    app.start();
    Texture held = assets.texture("art/hero.png");
    Image({9, 9}).save(folder.path() / "art/hero.png");
    app.start<Scene>();
    held = {};
    app.step();
    CHECK(cachedWidth() == 3);
    app.start<Scene>();
    CHECK(cachedWidth() == 9);
}
