// Compares pictures with those of tmxrasterizer, which comes with Tiled.

#include "tiled/editor.hpp"

#include <hibana/core/utf8_path.hpp>

#include <iostream>

using namespace test;

namespace {

namespace fs = std::filesystem;

constexpr std::array tileIds{1U, 2U, 3U, 4U, 5U, 6U, 10U, 14U};

bool runTiled(const std::string& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): the command is the test's own
    return std::system(concat("QT_QPA_PLATFORM=offscreen ", command, " >/dev/null 2>&1").c_str()) == 0;
}

bool hasTiled() {
    static const bool found = runTiled("tmxrasterizer --version");
    if (!found) {
        std::cout << "SKIPPED: this test needs Tiled\n";
    }
    return found;
}

std::string inQuotes(const fs::path& file) { return concat("'", toUtf8(file), "'"); }

/// Each stretch from `first` to the next `last` becomes what `change` makes of it.
std::string rewritten(std::string text, std::string_view first, std::string_view last,
                      FunctionRef<std::string(const std::string&)> change) {
    for (std::size_t at = text.find(first); at != std::string::npos; at = text.find(first, at)) {
        const std::size_t size = text.find(last, at) + last.size() - at;
        const std::string changed = change(text.substr(at, size));
        text.replace(at, size, changed);
        at += changed.size();
    }
    return text;
}

struct Comparison : Editor {
    /// The whole map, at 1:1.
    Image pictureOf(const fs::path& file) {
        app.start<Scene>(); // Animations start again.
        const auto level = sceneOf(app).add<TiledLevel>(file);
        level->setParallax(false);
        level->setLocation(-level->map().extent().location);
        app.get<Window>().setSize(level->map().extent().size);
        return nextFrame(app);
    }

    /// The share of pixels that differ by more than rounding from Tiled's picture of `twin`. As JSON, it must be the
    /// same.
    double shareUnlike(const fs::path& file, const fs::path& twin) {
        const fs::path theirs = folder.path() / "theirs.png";
        // The rasteriser alone cannot read templates.
        const fs::path detached = fs::path(twin).replace_extension(".detached.tmx");
        REQUIRE(
            runTiled(concat("tiled --export-map tmx --detach-templates ", inQuotes(twin), " ", inQuotes(detached))));
        REQUIRE(runTiled(concat("tmxrasterizer --no-smoothing ", inQuotes(detached), " ", inQuotes(theirs))));
        const fs::path json = fs::path(twin).replace_extension(".tmj");
        REQUIRE(runTiled(concat("tiled --export-map json --embed-tilesets ", inQuotes(twin), " ", inQuotes(json))));

        const Image ours = pictureOf(file);
        CHECK(ours == pictureOf(json));
        sceneOf(app).root().destroyChildren();
        sceneOf(app).add<Sprite>(app.get<Assets>().texture(Image::load(theirs))); // Over black.
        // It cuts a pixel off hexagons with an odd side.
        const Vec2i cut = ours.size() - Image::load(theirs).size();
        REQUIRE((cut == Vec2i{} || cut == Vec2i{0, 1}));
        const Image expected = nextFrame(app);
        CHECK(countOf(ours, black) < ours.width() * ours.height() * 19 / 20);
        int unlike = 0;
        const std::span shared =
            ours.pixels().first(static_cast<std::size_t>(std::int64_t{ours.width()} * (ours.height() - cut.y)));
        for (const Rgba* other = expected.pixels().data(); const Rgba pixel : shared) {
            unlike += pixel != *other && difference(pixel, *other) > 3 ? 1 : 0;
            ++other;
        }
        return unlike / static_cast<double>(shared.size());
    }

    /// Tiled 1.8 draws the outlines of shapes, and knows nothing of a tile that is part of an image.
    void suitOldTiled(const fs::path& file) {
        std::string text = rewritten(readFile(file), "<object ", ">", [](const std::string& tag) {
            return tag.find(" gid=") == std::string::npos && tag.find(" template=") == std::string::npos
                       ? replaced(tag, "<object ", R"(<object visible="0" )")
                       : tag;
        });
        text = rewritten(text, "<tile id=", ">", [&](const std::string& tag) {
            if (tag.find(" x=") == std::string::npos) {
                return tag;
            }
            const auto number = [&tag](const char* name) {
                return std::stoi(tag.substr(tag.find('"', tag.find(name)) + 1));
            };
            const Image whole = Image::load(file.parent_path() / "squirrel.png");
            const Vec2i corner{number(" x="), number(" y=")};
            const std::string part = concat("part", ++count, ".png");
            painted({number(" width="), number(" height=")}, [&](int x, int y) {
                return whole.at(corner.x + x, corner.y + y);
            }).save(file.parent_path() / part);
            return concat("<tile id=\"", number(" id="), R"("><image source=")", part, "\"/>");
        });
        static_cast<void>(
            folder.write(file, replaced(text, R"(<image width="1024" height="1024" source="squirrel.png"/>)", "")));
    }
};

} // namespace

TEST_CASE_METHOD(Comparison, "every public map looks as it does in Tiled, as XML and as JSON") {
    const fs::path data = publicData();
    if (data.empty() || !hasTiled()) {
        return;
    }
    std::vector<fs::path> maps;
    for (const char* set : {"tiled-examples", "kenney-pixel-platformer"}) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(data / set)) {
            if (entry.is_regular_file() && entry.path().parent_path().parent_path().filename() != "Tiles") {
                static_cast<void>(folder.write(entry.path().lexically_relative(data), readFile(entry.path())));
            }
            if (entry.path().extension() == ".tmx") {
                maps.push_back(entry.path().lexically_relative(data));
            }
        }
    }
    suitOldTiled(folder.path() / "tiled-examples/forest/forest.tsx");
    CHECK(maps.size() == 8);
    for (const fs::path& map : maps) {
        CAPTURE(map);
        suitOldTiled(folder.path() / map);
        // The two round differently where an object is stretched, turned or between pixels.
        const bool hasObjects = readFile(data / map).find("<object ") != std::string::npos;
        CHECK(shareUnlike(data / map, folder.path() / map) <= (hasObjects ? 0.002 : 0));
    }
}

TEST_CASE_METHOD(Comparison, "every orientation, finite and infinite, looks as it does in Tiled") {
    if (!hasTiled()) {
        return;
    }
    constexpr Rgba key{255, 0, 255, 255};
    const auto art = [key](int x, int y) {
        const auto level = [](int value) { return static_cast<std::uint8_t>(value); };
        return (x / 4 + y / 4) % 5 == 0 ? key : Rgba{level(x / 4 * 37), level(y / 4 * 53), level(x / 16 * 90), 255};
    };
    painted({2 + 3 * 21, 2 + 2 * 27}, art).save(folder.path() / "sheet.png");
    painted({16, 12}, art).save(folder.path() / "small.png");
    painted({8, 30}, art).save(folder.path() / "tall.png");

    const std::string shape = GENERATE(
        R"("orthogonal")", R"("orthogonal" renderorder="left-up")",
        R"("orthogonal" renderorder="right-up" infinite="1")", R"("isometric")", R"("isometric" infinite="1")",
        R"("staggered" staggeraxis="y" staggerindex="odd")", R"("staggered" staggeraxis="x" staggerindex="even")",
        R"("hexagonal" hexsidelength="5" staggeraxis="y" staggerindex="even" infinite="1")",
        R"("hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="odd")",
        R"("hexagonal" hexsidelength="6" staggeraxis="y" staggerindex="odd" turned="1")");
    CAPTURE(shape);
    const bool infinite = shape.find("infinite") != std::string::npos;
    const bool turned = shape.find("turned") != std::string::npos;
    const bool transposes = shape.find("hexagonal") == std::string::npos;
    // Tiled 1.8 points its picture at the wrong place if an isometric map does not start at 0.
    const char* chunk = shape.starts_with("\"isometric") ? R"(x="0" y="0")" : R"(x="-16" y="16")";
    Random random(7);
    const auto cells = [&](float share) {
        std::string ids;
        for (int i = 0; i < 256; ++i) {
            const auto flags = static_cast<std::uint32_t>(random.whole(0, 15)) & (turned || transposes ? 15U : 12U);
            const std::uint32_t id = flags << 28U | random.pick(tileIds);
            ids += concat(i > 0 ? "," : "", random.chance(share) ? id : 0);
        }
        return concat(R"(<data encoding="csv">)",
                      infinite ? concat("<chunk ", chunk, R"( width="16" height="16">)", ids, "</chunk>") : ids,
                      "</data></layer>");
    };
    const fs::path file = folder.write(
        "made.tmx",
        concat(R"(<map width="16" height="16" tilewidth="16" tileheight="12" orientation=)", shape, R"(>
        <tileset firstgid="1" name="a" tilewidth="18" tileheight="24" margin="2" spacing="3"><tileoffset x="-2" y="3"/><image source="sheet.png" trans="ff00ff"/></tileset>
        <tileset firstgid="10" name="b" objectalignment="right"><tile id="0"><image source="small.png"/></tile><tile id="4"><image source="tall.png"/></tile></tileset>
        <layer width="16" height="16">)",
               cells(0.8f), R"(<group offsetx="9" offsety="-5" opacity="0.8" tintcolor="#ffff80">
        <layer width="16" height="16" offsetx="-14" opacity="0.5" tintcolor="#80ffff">)",
               cells(0.2f),
               R"(<imagelayer offsetx="20" offsety="30"><image source="sheet.png" trans="ff00ff"/></imagelayer></group>
        <layer width="16" height="16" visible="0">)",
               cells(1), R"(<objectgroup offsety="4"><object gid="2147483650" x="96" y="72" width="36" height="48"/>
        <object gid="3" x="84" y="60" width="18" height="24" rotation="90"/><object gid="14" x="48" y="120" width="8" height="30"/></objectgroup></map>)"));
    CHECK(shareUnlike(file, file) <= (turned ? 0.02 : 0));
}
