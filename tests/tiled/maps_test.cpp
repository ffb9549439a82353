#include "tiled/editor.hpp"

#include <hibana/core/utf8_path.hpp>

using namespace test;

namespace {

/// The top left 2x2 pixels, with a for red, b for green, c for blue and d for white.
std::string lettersOf(const Image& frame) {
    const auto letter = [&frame](int x, int y) {
        constexpr std::array known{red, green, blue, white};
        return "abcd?"[std::ranges::find(known, frame.at(x, y)) - known.begin()];
    };
    return {letter(0, 0), letter(1, 0), '/', letter(0, 1), letter(1, 1)};
}

} // namespace

TEST_CASE_METHOD(Editor, "a tile is mirrored and transposed as the top bits of its id say, in layers and objects") {
    for (const auto& [digit, letters] : {std::pair(0x0U, "ab/cd"),
                                         {0x8U, "ba/dc"},
                                         {0x4U, "cd/ab"},
                                         {0xCU, "dc/ba"},
                                         {0x2U, "ac/bd"},
                                         {0xAU, "ca/db"},
                                         {0x6U, "bd/ac"},
                                         {0xEU, "db/ca"}}) {
        for (const std::uint32_t id : {digit << 28U | 1U, (digit | 1U) << 28U | 1U}) {
            CAPTURE(id);
            show(xml(layer(concat(id, ",0,0,0,0,0"))));
            CHECK(lettersOf(nextFrame(app)) == letters);
            show(xml(concat(R"(<objectgroup><object y="2" gid=")", id, R"("/></objectgroup>)")));
            CHECK(lettersOf(nextFrame(app)) == letters);
        }
    }
    Image({800, 2}).save(folder.path() / "many.png");
    const Tile tile =
        load(xml(layer("2147483987,0,0,0,0,0"), replaced(fourTiles, "four", "many"))).layer("Ground").tiles.at({0, 0});
    CHECK(tile == Tile{.id = 338, .flip = {.x = true}}); // Global id 339.
}

TEST_CASE_METHOD(Editor, "tiles are cut by margin and spacing, and each path counts from the file that names it") {
    painted({72, 36}, [](int x, int y) {
        return Rect{{19, 19}, {16, 16}}.contains({x, y}) ? red : blue;
    }).save(folder.write("sets/img/t.png", ""));
    static_cast<void>(folder.write(
        "sets/t.tsx",
        R"(<tileset tilewidth="16" tileheight="16" margin="1" spacing="2" columns="4"><image source="img/t.png"/></tileset>)"));
    const TiledMap map =
        tiled.map(folder.write("maps/a.tmx", R"(<map width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="../sets/t.tsx"/>
        <objectgroup><object id="7" gid="6" x="32" y="64" width="16" height="32"/></objectgroup></map>)"));
    const TiledObject& object = *map.findObject(7);
    CHECK(app.get<Renderer>().readTexture(object.texture) == Image({16, 16}, red));
    CHECK(object.bounds() == Rect{{32, 32}, {16, 32}});
    CHECK(object.pivot() == Vec2{0, 1});
    CHECK(object.transform() == Transform{.location = {32, 64}, .scale = {1, 2}});
}

TEST_CASE_METHOD(Editor, "every encoding and compression of a layer gives the same tiles") {
    const auto [encoding, compression, data] = GENERATE(table<std::string, std::string, std::string>(
        {{"csv", "", "1,2,0,\r\n3,2147483652,1"},
         {"base64", "", "AQAAAAIAAAAAAAAAAwAAAAQAAIABAAAA"},
         {"base64", "zlib", "eJxjZGBgYGKAAGYgZmFgaGAE0gADIACM"},
         {"base64", "gzip", "H4sIAAAAAAACA2NkYGBgYoAAZiBmYWBoYATSAHbSpBIYAAAA"},
         {"base64", "zstd", "KLUv/SAYwQAAAQAAAAIAAAAAAAAAAwAAAAQAAIABAAAA"},
         {"", "", R"(<tile gid="1"/><tile gid="2"/><tile/><tile gid="3"/><tile gid="2147483652"/><tile gid="1"/>)"}}));
    const bool chunked = GENERATE(false, true);
    const Vec2i corner = chunked ? Vec2i{-17, 15} : Vec2i{};
    const std::string place = chunked ? R"("x": -17, "y": 15, )" : "";
    const std::string cells = concat(R"("width": 3, "height": 2, "data": )",
                                     encoding == "base64" ? concat('"', data, '"') : "[1, 2, 0, 3, 2147483652, 1]");
    const std::string inXml =
        xml(concat(R"(<layer name="Ground" width="3" height="2"><data encoding=")", encoding, R"(" compression=")",
                   compression, "\">\n",
                   chunked ? concat(R"(<chunk x="-17" y="15" width="3" height="2">)", data, "</chunk>") : data,
                   "\n</data></layer>"),
            fourTiles, chunked ? R"(infinite="1")" : "");
    const std::string inJson = concat(
        R"({"width": 3, "height": 2, "tilewidth": 2, "tileheight": 2, "infinite": )", chunked,
        R"(, "tilesets": [{"firstgid": 1, "tilewidth": 2, "tileheight": 2, "image": "four.png"}], "layers": [{"type": "tilelayer", "name": "Ground", "encoding": ")",
        encoding, R"(", "compression": ")", compression, "\", ",
        chunked ? concat(R"("chunks": [{)", place, cells, "}]") : cells, "}]}");
    for (const std::string& text : {inXml, inJson}) {
        CAPTURE(text);
        const TiledMap map = load(text);
        const TileGrid& tiles = map.layer("Ground").tiles;
        CHECK(tiles.count() == 5);
        CHECK(tiles.at(corner + Vec2i{1, 0}) == Tile{1});
        CHECK(tiles.at(corner + Vec2i{1, 1}) == Tile{.id = 3, .flip = {.x = true}});
        CHECK(map.bounds() == Rect{corner * 2, {6, 4}});
    }
}

TEST_CASE_METHOD(Editor, "properties keep their types, from XML and from JSON") {
    const TiledProperties properties =
        load(GENERATE(xml(R"(<properties><property name="s">two
lines</property><property name="i" type="int" value="-3"/><property name="f" type="float" value="0.5"/>
            <property name="b" type="bool" value="true"/><property name="c" type="color" value="#80ff0000"/>
            <property name="p" type="file" value="a\b.txt"/><property name="o" type="object" value="9"/>
            <property name="k" type="class"><properties><property name="hp" type="int" value="7"/>
            <property name="in" type="class"><properties><property name="tint" type="color" value="#ff0000ff"/></properties></property>
            </properties></property></properties>)"),
                      std::string(R"({"width": 1, "height": 1, "tilewidth": 2, "tileheight": 2, "properties": [
            {"name": "s", "type": "string", "value": "two\nlines"}, {"name": "i", "type": "int", "value": -3},
            {"name": "f", "type": "float", "value": 0.5}, {"name": "b", "type": "bool", "value": true},
            {"name": "c", "type": "color", "value": "#80ff0000"}, {"name": "p", "type": "file", "value": "a/b.txt"},
            {"name": "o", "type": "object", "value": 9},
            {"name": "k", "type": "class", "value": {"hp": 7, "in": {"tint": "#ff0000ff"}}}]})")))
            .properties();
    CHECK(commaList(properties.names()) == "b, c, f, i, k, o, p, s");
    CHECK(properties.get<std::string>("s") == "two\nlines");
    CHECK(properties.get<int>("i") == -3);
    CHECK(properties.get<float>("f") == 0.5f);
    CHECK(properties.get<bool>("b"));
    CHECK(properties.get<Color>("c").bytes() == Rgba{255, 0, 0, 128});
    CHECK(properties.get<std::filesystem::path>("p") == folder.path() / "a/b.txt");
    CHECK(properties.typeOf("o") == TiledType::Object);
    CHECK(properties.get<TiledProperties>("k").get<int>("hp") == 7);
    CHECK(properties.get<TiledProperties>("k").get<TiledProperties>("in").get<Color>("tint") == colors::blue);
    CHECK(properties.get("absent", 4) == 4);
    CHECK_THROWS_WITH(properties.get<int>("f"), Contains("\"f\" must be a whole number"));
    CHECK_THROWS_WITH(properties.get<int>("absent"), Contains("there are b, c"));
}

TEST_CASE_METHOD(Editor, "an object takes what it does not say from its template, and then from its tile") {
    static_cast<void>(folder.write(
        "parts/set.tsj",
        R"({"type": "tileset", "tilewidth": 2, "tileheight": 2, "image": "../four.png", "objectalignment": "center",
        "tiles": [{"id": 2, "type": "coin", "properties": [{"name": "a", "value": "tile"}, {"name": "b", "value": "tile"}, {"name": "c", "value": "tile"}],
                   "objectgroup": {"objects": [{"x": 1, "polygon": [{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 0, "y": 2}]}]}}]})"));
    static_cast<void>(
        folder.write("parts/coin.tj", R"({"type": "template", "tileset": {"firstgid": 5, "source": "set.tsj"},
        "object": {"gid": 7, "name": "gold", "width": 4, "height": 6, "properties": [{"name": "a", "value": "template"}, {"name": "b", "value": "template"}]}})"));
    const TiledMap map = load(xml(
        R"(<group offsetx="100"><objectgroup offsety="10"><object id="1" template="parts/coin.tj" x="20" y="30" width="8">
        <properties><property name="a" value="own"/></properties></object></objectgroup></group>)" +
        layer("1,0,0,0,0,0")));
    const TiledObject& coin = *map.findObject("gold");
    CHECK(coin.className == "coin");
    CHECK(coin.bounds() == Rect{{116, 37}, {8, 6}});
    CHECK(concat(coin.properties.get("a", ""), " ", coin.properties.get("b", ""), " ", coin.properties.get("c", "")) ==
          "own template tile");
    CHECK(app.get<Renderer>().readTexture(coin.texture).at(0, 0) == grey(2));
    CHECK(map.tile(coin.tile.id).shapes.at(0).bounds() == Rect{{1, 0}, {1, 2}});
    CHECK(map.layer("Ground").tiles.tileSet().count() == 8);
}

TEST_CASE("objects become nodes or entities by class, between the layers around them") {
    Editor editor(drawingApp({8, 8}).use<EcsPlugin>());
    const auto level = editor.show(Editor::xml(Editor::layer("2,2,2,2,2,2") +
                                               R"(<objectgroup><object class="coin" gid="3" x="0" y="2" width="4"/>
        <object type="crate" gid="3" x="4" y="2"/></objectgroup>)" +
                                               Editor::layer("0,4,0,0,0,0")));
    const bool asEntity = GENERATE(false, true);
    level->spawn("coin", [&](const TiledObject& coin) {
        const Texture texture = solid(editor.app, {2, 2}, red);
        if (asEntity) {
            editor.app.get<EcsPlugin>().world().create(coin.transform(), SpriteRenderer{texture, {}, coin.pivot()},
                                                       ZIndex{coin.zIndex});
            return;
        }
        const auto sprite = sceneOf(editor.app).add<Sprite>(texture);
        sprite->setSize(coin.box.size);
        sprite->setPivot(coin.pivot());
        sprite->setLocation(coin.location);
        sprite->setZIndex(coin.zIndex);
    });
    Image frame = nextFrame(editor.app);
    CHECK(std::vector{frame.at(0, 0), frame.at(2, 0), frame.at(4, 0)} ==
          std::vector{red, Editor::grey(3), Editor::grey(2)});
    level->spawn("crate", [](const TiledObject&) {});
    CHECK(nextFrame(editor.app).at(4, 0) == Editor::grey(1));
    CHECK(editor.app.get<Renderer>().stats().drawCalls == 1);
}

TEST_CASE_METHOD(Editor, "layers move by their parallax, images repeat, and a hidden group hides its layers") {
    const auto level = show(xml(
        R"(<group name="Sky" parallaxx="0.5"><imagelayer parallaxx="0.5" repeatx="1"><image source="four.png"/></imagelayer></group>)",
        fourTiles, R"(parallaxoriginx="4" parallaxoriginy="4")"));
    CHECK(lettersOf(nextFrame(app)) == "ab/cd");
    sceneOf(app).camera().setCenter({4 + 8 * 4 * 1000 + 8, 4}); // A thousand images on, and one tile.
    const Image frame = nextFrame(app);
    CHECK(std::vector{frame.at(0, 0), frame.at(6, 0), frame.at(6, 2)} == std::vector{grey(1), red, black});
    level->mapLayer("Sky").visible = false;
    CHECK(countOf(nextFrame(app), black) == 64);
}

TEST_CASE_METHOD(Editor, "an image that repeats both ways is one quad, and looks as its copies would") {
    const auto level = show(xml(
        R"(<imagelayer name="Sky" offsetx="3" offsety="1" repeatx="1" repeaty="1"><image source="four.png"/></imagelayer>)"));
    sceneOf(app).camera().setCenter({-8001, 333});
    const Image wrapped = nextFrame(app);
    CHECK(app.get<Renderer>().stats().quads == 1);
    CHECK(countOf(wrapped, red) == 4);
    level->mapLayer("Sky").image = app.get<Assets>().texture(folder.path() / "four.png"); // This one does not wrap.
    CHECK(difference(wrapped, nextFrame(app)) == 0);
}

TEST_CASE_METHOD(Editor, "animated tiles play in layers and as objects") {
    show(xml(
        layer("1,0,0,0,0,0") + R"(<objectgroup><object gid="1" x="2" y="2"/></objectgroup>)",
        replaced(
            fourTiles, "</tileset>",
            R"(<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile></tileset>)")));
    for (const auto& [milliseconds, tile] : {std::pair(90, 1), {20, 2}, {45, 1}}) {
        app.step(std::chrono::milliseconds(milliseconds));
        CHECK(app.screenshot().at(0, 0) == grey(tile));
        CHECK(app.screenshot().at(2, 0) == grey(tile));
    }
}

TEST_CASE_METHOD(Editor, "a text object is drawn as it was written, and never as markup") {
    app.get<Window>().setSize({120, 30});
    show(xml(
        R"(<objectgroup><object width="120" height="30"><text color="#ffffff" pixelsize="20" halign="right">[b]a[/b]</text></object></objectgroup>)"));
    const Image frame = nextFrame(app);
    sceneOf(app).root().destroyChildren();
    sceneOf(app).add<Text>("[b]a[/b]", TextStyle{.size = 20, .align = {1, 0}})->setSize({120, 30});
    CHECK(inkOf(frame) > 50);
    CHECK(difference(frame, nextFrame(app)) == 0);
}

TEST_CASE_METHOD(Editor, "tile properties say what a box lands on and passes through") {
    const auto level = show(xml(layer("0,0,0,1,2,3", R"(offsety="10")"), replaced(fourTiles, "</tileset>", R"(
        <tile id="1"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
        <tile id="2"><properties><property name="solid" type="bool" value="false"/></properties></tile></tileset>)")));
    const auto fall = [&](float x, bool drops) {
        return level->moveAndSlide("Ground", {{x, 0}, {2, 2}}, {0, 50}, drops).box.end().y;
    };
    CHECK(std::vector{fall(0, true), fall(2, false), fall(2, true), fall(4, false)} ==
          std::vector{12.f, 12.f, 52.f, 52.f});
    level->setLocation({0, 20});
    CHECK(fall(0, false) == 32);
}

TEST_CASE_METHOD(
    Editor, "a map with a byte-order mark, CRLF, backslashes and names that are not ASCII loads like a clean one") {
    const std::filesystem::path home = fromUtf8("Spiel ü/ゲーム😀");
    std::filesystem::copy_file(
        folder.path() / "four.png",
        folder.write(home / fromUtf8("bilder/größe.png"), "").replace_filename(fromUtf8("絵.png")));
    const std::string text = GENERATE(
        xml(layer("1,0,0,\n0,0,0"), replaced(fourTiles, "four", "bilder\\絵")),
        std::string("{\"width\": 1, \"height\": 1, \"tilewidth\": 2, \"tileheight\": 2,\n\"tilesets\": [{\"firstgid\": "
                    "1, \"tilewidth\": 2, \"tileheight\": 2, \"image\": \"bilder\\\\絵.png\"}],\n"
                    "\"layers\": [{\"type\": \"tilelayer\", \"width\": 1, \"height\": 1, \"data\": [1]}]}\n"));
    sceneOf(app).add<TiledLevel>(
        folder.write(home / fromUtf8("地図.tmx"), "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n")));
    CHECK(lettersOf(nextFrame(app)) == "ab/cd");
}

TEST_CASE_METHOD(Editor, "under a path that is not ASCII, images, fonts, maps, screenshots and saves all work") {
    const std::filesystem::path home = folder.path() / fromUtf8("Spiel ü/ゲーム😀");
    std::filesystem::create_directories(home);
    std::filesystem::copy_file(folder.path() / "four.png", home / fromUtf8("é.png"));
    std::filesystem::copy_file(TEST_FONTS "/blocks.ttf", home / fromUtf8("字.ttf"));
    static_cast<void>(
        folder.write(home / fromUtf8("😀.tmx"), xml(layer("1,0,0,0,0,0"), replaced(fourTiles, "four", "é"))));
    auto& assets = app.get<Assets>();
    assets.addFolder(home);
    // Narrow strings, as a game writes them.
    CHECK(assets.texture("é.png").size() == Vec2{8, 2});
    CHECK(assets.font("字.ttf").has(U'あ'));
    sceneOf(app).add<TiledLevel>("😀.tmx");
    nextFrame(app).save(toUtf8(home) + "/снимок.png");
    CHECK(lettersOf(Image::load(home / fromUtf8("снимок.png"))) == "ab/cd");
    Storage storage(home);
    storage.write("セーブ", "1");
    CHECK(commaList(storage.names()) == "é.png, снимок.png, セーブ, 字.ttf, 😀.tmx");
}

TEST_CASE_METHOD(Editor,
                 "numbers are read and saved with a point in a locale that has a comma, and the locale is left alone") {
    const GermanLocale german;
    REQUIRE(german);
    CHECK(load(xml(layer("0,0,0,0,0,0", R"(opacity="0.5")"))).layer("Ground").tint.a == 0.5f);
    CHECK(
        load(
            R"({"width": 1, "height": 1, "tilewidth": 2, "tileheight": 2, "layers": [{"type": "group", "opacity": 0.5}]})")
            .layers()[0]
            .tint.a == 0.5f);
    CHECK_THAT(SavedValues().set("volume", 0.25f).toJson(), Contains("0.25"));
    CHECK(SavedValues::fromJson(R"({"volume": 0.25})").get("volume", 1.f) == 0.25f);

    App other = blindApp().use<InputMap>().build();
    other.get<Gamepads>().setDeadZones({.stick = 0.25f});
    const std::string json = other.get<InputMap>().toJson();
    CHECK_THAT(json, Contains("0.25"));
    other.get<Gamepads>().setDeadZones({.stick = 0.5f});
    other.get<InputMap>().fromJson(json);
    CHECK(other.get<Gamepads>().deadZones().stick == 0.25f);
    CHECK(german);
}

TEST_CASE("a saved map changes in the running game, and a half-written one does not") {
    Journal journal;
    Editor editor(drawingApp({8, 8}).logTo(logInto(journal)));
    const auto saveTileset = [&](int margin) {
        static_cast<void>(editor.folder.write("set.tsx", concat(R"(<tileset tilewidth="2" tileheight="2" spacing=")",
                                                                margin, R"("><image source="four.png"/></tileset>)")));
    };
    saveTileset(0);
    const auto mapOf = [](const char* ids) {
        return Editor::xml(Editor::layer(ids), R"(<tileset firstgid="1" source="set.tsx"/>)");
    };
    const auto level = editor.show(mapOf("1,0,0,0,0,0"));
    TiledLayer& held = level->mapLayer("Ground");
    held.zIndex = 100;
    int reloads = 0;
    level->reloaded.connect([&] { ++reloads; });
    const auto pixelAfterSaving = [&](std::string_view text) {
        const std::filesystem::path file = editor.folder.write("map1.tmx", text);
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) +
                                                   std::chrono::seconds(10 * ++editor.count));
        editor.app.get<Assets>().watcher().reloadChanged();
        return nextFrame(editor.app).at(0, 0);
    };
    CHECK(pixelAfterSaving(mapOf("2,0,0,0,0,0")) == Editor::grey(1));
    CHECK(pixelAfterSaving(mapOf("3,0,0,0,0,0").substr(0, 120)) == Editor::grey(1));
    CHECK_THAT(journal.take(), Contains("the old asset stays") && Contains("map1.tmx") && Contains("line 3"));
    CHECK(pixelAfterSaving(mapOf("2,1,0,0,0,0")) == Editor::grey(1));
    CHECK(held.tiles.count() == 2);

    saveTileset(2);
    std::filesystem::last_write_time(editor.folder.path() / "set.tsx",
                                     std::filesystem::file_time_type::clock::now() + std::chrono::hours(1));
    editor.app.get<Assets>().watcher().reloadChanged();
    CHECK(nextFrame(editor.app).at(0, 0) == Editor::grey(2));
    CHECK(reloads == 3);
    CHECK(held.zIndex == 100);
    pixelAfterSaving(replaced(mapOf("2,1,0,0,0,0"), "Ground", "Floor"));
    CHECK(held.tiles.count() == 0);
}
