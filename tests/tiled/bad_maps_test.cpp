#include "tiled/editor.hpp"

using namespace test;

TEST_CASE("a bad map is refused with its file, the place and the cause") {
    Editor editor(blindApp());
    static_cast<void>(editor.folder.write("a.tx", R"(<template><object template="b.tx"/></template>)"));
    static_cast<void>(editor.folder.write("b.tx", R"(<template><object template="a.tx"/></template>)"));
    static_cast<void>(editor.folder.write(
        "odd.tsx",
        "<tileset tilewidth=\"2\" tileheight=\"2\">\n<image source=\"Four.png\"/>\n<tile id=\"x\"/></tileset>"));
    const auto xml = [](std::string_view layers, std::string_view tilesets = Editor::fourTiles) {
        return Editor::xml(layers, tilesets);
    };
    const auto packed = [&](const char* size, const char* compression, const char* data) {
        return xml(concat("<layer ", size, R"(><data encoding="base64" compression=")", compression, "\">", data,
                          "</data></layer>"));
    };
    const auto json = [](std::string_view layers) {
        return concat(R"({"width": 1, "height": 1, "tilewidth": 2, "tileheight": 2, "layers": [)", layers, "]}");
    };
    const auto repeated = [](std::string_view text, std::size_t times) {
        return replaced(std::string(times, '.'), ".", text);
    };
    const char* sixCells = "eJxjZGBgYGKAAGYgZmFgaGAE0gADIACM";

    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "the file is empty"},
        {xml("<layer>"), "at line 4: it is not well-formed XML"},
        {"{\n\"width\": }", "line 2"},
        {"[]", "a JSON list"},
        {"7", "it holds no map"},
        {"<tileset/>", "it holds a \"tileset\", and not a map"},
        {R"(<map width="1" height="1"/>)",
         "at line 1: \"tilewidth\" must be a whole number from 1 to 16384, but it is missing"},
        {Editor::xml("", "", R"(orientation="oblique")"), "one of orthogonal, isometric, staggered, hexagonal"},
        {xml("", R"(<tileset firstgid="1" source="gone.tsx"/>)"), "at line 2: cannot load the tileset"},
        {xml("", replaced(Editor::fourTiles, "four", "gone")), "gone.png"},
        {xml("", R"(<tileset firstgid="1" source="odd.tsx"/>)"), "odd.tsx: at line"},
        {xml("", replaced(Editor::fourTiles, "firstgid", R"(columns="9" firstgid)")),
         "9 columns, but its image has room for 4"},
        {xml(Editor::layer("1,1,1,1,5,1")),
         "at line 3 (\"Ground\"): in cell 1,1, the tile id 5 is in none of the tilesets"},
        {xml(R"(<objectgroup><object gid="99"/></objectgroup>)"), "at line 3: the tile id 99"},
        {json(
             R"({"type": "group", "layers": [{"type": "group"}, {"type": "tilelayer", "width": 1, "height": 1, "data": [3]}]})"),
         "at layers[0].layers[1]: in cell 0,0"},
        {json(R"({"type": "tilelayer", "width": 1, "height": 1, "data": [-1]})"),
         "item 0 of \"data\" is not a tile id"},
        {xml(Editor::layer("1,1,1")), "it has 6 cells, but data for 3"},
        {xml(Editor::layer("1;1;1;1;1;1")), "item 0 of its data"},
        {xml(Editor::layer("0,0,0,0,0,0", R"(opacity="0,5")")), "with a point for decimals, but it is \"0,5\""},
        {xml(R"(<objectgroup><object template="a.tx"/></objectgroup>)"), "a.tx: it refers back to itself"},
        {packed(R"(width="1" height="1")", "zlib", sixCells), "does not decompress to its 1 cells"},
        {packed(R"(width="7" height="1")", "zlib", sixCells), "does not decompress to its 7 cells"},
        {packed(R"(width="1" height="1")", "zstd", "KLUv/SAYwQAAAQAAAAIAAAAAAAAAAwAAAAQAAIABAAAA"),
         "does not decompress"},
        {packed(R"(width="3" height="2")", "lzma", sixCells), "not zlib, gzip or zstd"},
        {packed(R"(width="3" height="2")", "", "!!"), "not base64"},
        {packed(R"(width="9000" height="9000")", "zlib", sixCells), "past the limit of 67108864 cells"},
        {packed(R"(width="99999999999" height="1")", "zlib", sixCells), "\"width\" must be"},
        {xml("", repeated(R"(<tileset firstgid="1"><tile id="2000000"/></tileset>)", 1)),
         "\"id\" must be a whole number from 0 to 1048575"},
        {xml(repeated("<group>", 5000) + repeated("</group>", 5000)), "nested past the limit of 64"},
        {json(repeated("[", 5000)), "nested past the limit of 64"},
    };
    for (const auto& [text, cause] : cases) {
        CAPTURE(text.substr(0, 400));
        CHECK_THROWS_WITH(editor.load(text), Contains(".tmx: ") && Contains(cause));
    }
    CHECK_THROWS_WITH(TiledMap().bounds(), Contains("empty TiledMap"));
    CHECK_THROWS_WITH(editor.show(xml(Editor::layer("0,0,0,0,0,0")))->mapLayer("ground"), Contains("it has Ground"));
}
