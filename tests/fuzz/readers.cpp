#include "fuzz/readers.hpp"

#include <hibana/tiled.hpp>

#include <fstream>

namespace test {
namespace {

using namespace hibana;
namespace fs = std::filesystem;

fs::path saved(const fs::path& file, std::string_view text) {
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

/// Draws what was added, and then drops it from the scene and the caches.
void showOnce(App& app) {
    app.step(Seconds(0.2));
    app.get<Scenes>().load<Scene>();
    app.step();
}

Scene& topOf(App& app) { return *app.get<Scenes>().top(); }

void feedMap(App& app, const fs::path& folder, std::string_view text) {
    topOf(app).add<TiledLevel>(saved(folder / "input", text));
    showOnce(app);
}

void feedSheet(App& app, const fs::path& folder, std::string_view text) {
    topOf(app).add<AnimatedSprite>(app.get<Assets>().atlas(saved(folder / "input", text)));
    showOnce(app);
}

void feedMarkup(App& app, const fs::path& /*folder*/, std::string_view text) {
    const auto node =
        topOf(app).add<Text>("", TextStyle{.images = {{"gem", app.get<Assets>().texture(Image({2, 2}))}}});
    node->setSize({60, 0});
    node->setMarkup(text);
    static_cast<void>(node->block().caretAt(node->block().offsetAt({30, 20})));
    showOnce(app);
}

void feedBindings(App& app, const fs::path& /*folder*/, std::string_view text) {
    InputMap actions(app.get<Input>());
    actions.createAction("Jump");
    actions.fromJson(text);
    const std::string written = actions.toJson();
    actions.fromJson(written);
    if (actions.toJson() != written) {
        throw std::logic_error("bindings changed when they were saved and loaded");
    }
}

void feedValues(App& /*app*/, const fs::path& /*folder*/, std::string_view text) {
    const std::string written = SavedValues::fromJson(text).toJson();
    if (SavedValues::fromJson(written).toJson() != written) {
        throw std::logic_error("values changed when they were saved and loaded");
    }
}

void feedReplay(App& /*app*/, const fs::path& folder, std::string_view text) {
    App::create()
        .headless(Graphics::Off)
        .storage("fuzz")
        .use<InputMap>([](InputMap& actions) { actions.createAction("Jump"); })
        .replay(saved(folder / "input", text))
        .build()
        .step(8);
}

} // namespace

App prepareForReaders(const fs::path& folder) {
    Image({16, 16}, {}).save(folder / "a.png");
    saved(folder / "a.tsx", R"(<tileset tilewidth="4" tileheight="4"><image source="a.png"/></tileset>)");
    saved(folder / "a.tx", R"(<template><tileset firstgid="1" source="a.tsx"/><object gid="2" type="x"/></template>)");
    App app = App::create().window({.size = {64, 48}}).headless(Graphics::Off).use<TiledPlugin>().build();
    app.start();
    return app;
}

const std::vector<Reader>& readers() {
    static const std::vector<Reader> all{
        {"maps",
         {R"(<map orientation="hexagonal" hexsidelength="2" staggeraxis="x" width="3" height="2" tilewidth="4" tileheight="4" infinite="1">
<tileset firstgid="1" tilewidth="6" tileheight="5" margin="1" spacing="1" columns="2"><tileoffset x="1" y="-2"/><image source="a.png" trans="ff00ff"/>
<tile id="0"><animation><frame tileid="1" duration="50"/></animation><objectgroup><object><polygon points="0,0 1,2 3,1"/></object></objectgroup></tile></tileset>
<group offsetx="2" parallaxx="0.5"><layer><data encoding="base64" compression="zlib"><chunk x="-1" y="0" width="3" height="2">eJxjZGBgYGKAAGYgZmFgaGAE0gADIACM</chunk></data></layer>
<imagelayer repeatx="1" opacity="0.5"><image source="a.png"/></imagelayer></group><objectgroup><object template="a.tx" x="3" y="9" rotation="30">
<properties><property name="a" type="int" value="3"/></properties></object><object width="20"><text wrap="1" pixelsize="9">Hi</text></object></objectgroup></map>)",
          R"(<map width="3" height="2" tilewidth="4" tileheight="4"><tileset firstgid="1" source="a.tsx"/><layer width="3" height="2"><data encoding="csv">1,2,0,3,2147483652,1</data></layer></map>)",
          R"({"orientation": "isometric", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 4, "tilesets": [{"firstgid": 1, "tilerendersize": "grid",
"tiles": [{"id": 1, "image": "a.png", "x": 2, "width": 5, "animation": [{"tileid": 1, "duration": 0}]}]}], "properties": [{"name": "k", "type": "class", "value": {"a": {"b": 1.5}}}],
"layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [2, 0]}, {"type": "objectgroup", "objects": [{"gid": 2, "width": 3, "y": 8}, {"polyline": [{"x": 1, "y": 2}]}]}]})"},
         feedMap},
        {"sheets",
         {R"({"frames": {"a 1": {"frame": {"x": 0, "y": 0, "w": 4, "h": 2}, "rotated": true, "duration": 100, "sourceSize": {"w": 6, "h": 4}, "spriteSourceSize": {"x": 1, "y": 1}},
"a 2": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 5}}, "meta": {"image": "a.png", "frameTags": [{"name": "go", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3"}]}})",
          R"(<TextureAtlas imagePath="a.png"><SubTexture name="a1" x="0" y="0" width="4" height="4" frameX="-1" frameWidth="6" frameHeight="6"/><sprite n="a2" x="4" y="4" w="2" h="3" r="y"/></TextureAtlas>)"},
         feedSheet},
        {"markup",
         {"[b]Bold [i]and[/b] [color=#f80]warm[/color][/i] [size=30]big[/size] [[x] [img=gem] あ。e\u0301\r\n\tשלום "
          "[color=#11223344]"},
         feedMarkup},
        {"bindings",
         {R"({"version": 1, "deadZones": {"stick": 0.25, "trigger": 0.1}, "actions": {"Jump": [{"key": "Space", "modifiers": ["Control"], "player": 1},
{"gamepad": "South", "direction": "Up"}], "Later": [{"mouse": "Left"}]}})"},
         feedBindings},
        {"values", {R"({"a": 1, "b": -2.5e3, "c": "é\n", "d": [true, 2, "x"], "e": []})"}, feedValues},
        {"replays",
         {"hibana-replay 1\nrecorded\nseed 12\nwindow 64 48 1.5 96 72\nstored \"a\" \"\\x00\\n\"\nkey A down\nlayout Q "
          "\"a\"\nframes 1 0.016\nanswer 0 \"x\"\nmove 1.5 2\nmouse Left tap\n"
          "wheel 0 1\nframes 2\npad 1 on \"P\"\naxis 1 LeftX -0.9\nbutton 1 South tap\naction \"Jump\" tap 1\nresize "
          "10 0\nframes 1\ntext \"é\"\ndrop \"f\"\nfocus off\nleave\nclose\nframes 1\n"},
         feedReplay}};
    return all;
}

} // namespace test
