#include "support/support.hpp"

using namespace test;

namespace {

struct Packer {
    Packer() {
        Image sheet({4, 2}, white);
        sheet.at(0, 0) = red;
        sheet.at(0, 1) = green;
        sheet.save(folder.path() / "sheet.png");
    }
    SpriteAtlas load(std::string_view text) {
        return app.get<Assets>().atlas(folder.write(concat("sheet.", ++count), text));
    }
    static std::string frameAt(int x, int milliseconds) {
        return concat(R"({"frame": {"x": )", x, R"(, "y": 0, "w": 1, "h": 2}, "duration": )", milliseconds, "}");
    }
    static std::string withTags(std::string_view tags) {
        return concat(R"({"frames": {"a 9": )", frameAt(0, 100), R"(, "a 10": )", frameAt(1, 200), R"(, "a 1": )",
                      frameAt(2, 300), R"(}, "meta": {"image": "C:\\Art\\sheet.png", "frameTags": [)", tags, "]}}");
    }

    TempFolder folder;
    App app = drawingApp({6, 4}).build();
    int count = 0;
};

} // namespace

TEST_CASE_METHOD(Packer, "Aseprite's tags count frames in the order of the file, in all four directions") {
    const SpriteAtlas atlas =
        load("\xEF\xBB\xBF" + withTags(R"({"name": "f", "from": 0, "to": 2, "direction": "forward"},
        {"name": "r", "from": 1, "to": 2, "direction": "reverse"}, {"name": "p", "from": 0, "to": 1, "direction": "pingpong"},
        {"name": "q", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"})"));
    CHECK(atlas.frames()[1].name == "a 10");
    CHECK(atlas.clip("f").seconds == std::vector{0.1f, 0.2f, 0.3f});
    CHECK(atlas.clip("r").frames == std::vector{2, 1});
    CHECK(atlas.clip("r").seconds == std::vector{0.3f, 0.2f});
    CHECK(atlas.clip("p").loop == LoopMode::PingPong);
    CHECK(atlas.clip("q").frames == std::vector{2, 1, 0});
    CHECK(atlas.clip("q").passes == 2);
    CHECK(load(concat(R"({"frames": [)", frameAt(0, 50), ",", frameAt(1, 70), "]}")).clip("default").seconds ==
          std::vector{0.05f, 0.07f});
}

TEST_CASE_METHOD(Packer, "a trimmed and turned frame is drawn upright and in place, from every format") {
    const SpriteAtlas atlas = load(GENERATE(
        R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "rotated": true, "sourceSize": {"w": 6, "h": 4},
            "spriteSourceSize": {"x": 1, "y": 2, "w": 2, "h": 1}}]})",
        R"(<TextureAtlas imagePath="sheet.png"><SubTexture name="a" x="0" y="0" width="1" height="2" rotated="true"
            frameX="-1" frameY="-2" frameWidth="6" frameHeight="4"/></TextureAtlas>)",
        R"(<?xml version="1.0"?><!-- {r} --><TextureAtlas><sprite n="a" x="0" y="0" w="1" h="2" r="y" oX="1" oY="2" oW="6" oH="4"/></TextureAtlas>)"));
    const auto sprite = sceneOf(app).add<AnimatedSprite>(atlas);
    CHECK(sprite->size() == Vec2{6, 4});
    CHECK(nextFrame(app).at(1, 2) == red);
    CHECK(app.screenshot().at(2, 2) == green);
    CHECK(countOf(app.screenshot(), black) == 22);
    sprite->setFlip({.x = true});
    CHECK(nextFrame(app).at(4, 2) == red);
}

TEST_CASE_METHOD(Packer, "numbered frames make clips, in the order of their numbers") {
    std::string xml = "<TextureAtlas>";
    for (const char* name : {"walk_10.png", "walk_002.png", "idle.png", "walk_9.png"}) {
        xml += concat(R"(<SubTexture x="0" y="0" width="1" height="1" name=")", name, "\"/>");
    }
    const SpriteAtlas atlas = load(xml + "</TextureAtlas>");
    CHECK(atlas.clip("walk").frames == std::vector{1, 3, 0});
    CHECK(atlas.clip("idle").frames == std::vector{2});
    CHECK(&atlas.frame("idle.png") == &atlas.frames()[2]);
}

TEST_CASE_METHOD(Packer, "a bad atlas is an error that names the file and the field") {
    const auto refused = [this](std::string_view text, const char* cause) {
        CHECK_THROWS_WITH(load(text), Contains("atlas") && Contains("sheet.") && Contains(cause));
    };
    refused(withTags("").substr(0, 50), "not JSON");
    refused(readFile(folder.path() / "sheet.png"), "it is not");
    refused(R"({"layers": []})", "\"frames\" is missing");
    refused(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": "wide", "h": 1}}]})",
            "\"frames[0].frame.w\" must be a number");
    refused(concat(R"({"frames": [)", frameAt(4, 10), "]}"), "within the image");
    refused(concat(R"({"frames": [)", frameAt(0, 0), "]}"), "duration\" must be above zero");
    refused(concat(R"({"frames": {"a": )", frameAt(0, 1), R"(, "a": )", frameAt(1, 1), "}}"), "the same name");
    refused(withTags(R"({"name": "f", "from": 0, "to": 3})"), "meta.frameTags[0].to");
    refused(withTags(R"({"name": "f", "from": 0, "to": 1, "direction": "up"})"), "direction");
    refused(R"(<TextureAtlas><SubTexture name="a" x="0" y="0" width="1"/></TextureAtlas>)", "\"height\"");
    refused(R"(<TextureAtlas imagePath="lost.png"><sprite x="0" y="0" w="1" h="1"/></TextureAtlas>)", "lost.png");
    refused("<TextureAtlas><SubTexture ", "XML");
    refused("<map/>", "TextureAtlas");
    refused(std::string(200'000, '[') + std::string(200'000, ']'), "nested past the limit of 64");
}

TEST_CASE_METHOD(Packer, "a loader fills the caches in the background, and reports a bad file once") {
    auto& assets = app.get<Assets>();
    AssetLoader loader(assets);
    loader.addTexture(folder.write("bad.png", "not a picture"));
    loader.addTexture(folder.path() / "sheet.png");
    CHECK_THROWS_WITH(loader.addFont("missing.ttf"), Contains("missing.ttf"));
    CHECK(loader.progress() == 0);
    const auto finish = [&loader] {
        while (!loader.update()) {
        }
    };
    CHECK_THROWS_WITH(finish(), Contains("bad.png"));
    CHECK((loader.progress() > 0 && loader.progress() < 1));
    finish();
    CHECK(loader.progress() == 1);
    assets.releaseUnused();
    CHECK(assets.texture(folder.write("sheet.png", "it is not read again")).size() == Vec2{4, 2});
}
