#pragma once

#include "support/studio.hpp"

#include <hibana/tiled.hpp>

namespace test {

/// A folder to write maps in, with `four.png`: four tiles of 2x2, of which the first is red, green, blue and white.
struct Editor {
    explicit Editor(AppBuilder builder = drawingApp({8, 8})) : app(builder.pixelArt().use<TiledPlugin>().build()) {
        painted({8, 2}, [](int x, int y) {
            return x < 2 ? std::array{red, green, blue, white}.at(static_cast<unsigned>(2 * y + x)) : grey(x / 2);
        }).save(folder.path() / "four.png");
    }

    static Rgba grey(int tile) {
        const auto level = static_cast<std::uint8_t>(60 * tile);
        return {level, level, level, 255};
    }

    static constexpr const char* fourTiles =
        R"(<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="four.png"/></tileset>)";

    /// A map of 3x2 cells.
    static std::string xml(std::string_view layers, std::string_view tilesets = fourTiles, std::string_view more = "") {
        return concat(R"(<map width="3" height="2" tilewidth="2" tileheight="2" )", more, ">\n", tilesets, "\n", layers,
                      "\n</map>\n");
    }
    static std::string layer(std::string_view ids, std::string_view more = "") {
        return concat(R"(<layer name="Ground" width="3" height="2" )", more, R"(><data encoding="csv">)", ids,
                      "</data></layer>");
    }

    TiledMap load(std::string_view text) { return tiled.map(folder.write(concat("map", ++count, ".tmx"), text)); }
    NodeRef<TiledLevel> show(std::string_view text) {
        sceneOf(app).root().destroyChildren();
        return sceneOf(app).add<TiledLevel>(load(text));
    }

    TempFolder folder;
    App app;
    TiledPlugin& tiled = app.get<TiledPlugin>();
    int count = 0;
};

} // namespace test
