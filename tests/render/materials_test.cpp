#include "render/gl/shader_log.hpp"
#include "support/studio.hpp"

using namespace test;

namespace {

Material materialOf(Studio& studio, std::string_view source) { return Material(studio.renderer.createShader(source)); }

} // namespace

TEST_CASE("blend modes and the flash combine colours as they say, on sprites and shapes") {
    const auto [shading, wanted] = GENERATE(table<Shading, Rgba>({
        {{}, {150, 75, 100, 255}},
        {{.blend = BlendMode::Add}, {200, 100, 200, 255}},
        {{.blend = BlendMode::Multiply}, {89, 35, 100, 255}},
        {{.blend = BlendMode::Opaque}, {100, 50, 0, 255}},
        {{.flash = colors::white}, {178, 153, 228, 255}},
        {{.flash = {0, 0, 1, 0.5f}}, {150, 75, 164, 255}},
    }));
    Studio studio(EACH_FRONT);
    const Rgba beneath{100, 50, 200, 255};
    const Rgba above{200, 100, 0, 128};
    studio.renderer.setBackground(Color::of(beneath));
    const Texture texture = solid(studio.app, {10, 10}, above);
    studio.shade(studio.sprite(texture, {}), shading);
    studio.shade(studio.box({{20, 0}, {10, 10}}, Color::of(above)), shading);
    studio.sprite(texture, {{.location = {40, 0}}});
    const Image frame = studio.frame();
    CHECK(difference(frame.at(5, 5), wanted) <= 1);
    CHECK(difference(frame.at(25, 5), wanted) <= 1);
    CHECK(difference(frame.at(45, 5), {150, 75, 100, 255}) <= 1);
    CHECK(countOf(frame, beneath) == 200 * 200 - 300);
    CHECK(studio.renderer.stats().drawCalls == (shading.blend == BlendMode::Multiply ? 2 : 1));
}

TEST_CASE("a material sees uv from 0 to 1 over its region, and never the packing") {
    Studio studio(EACH_FRONT);
    const Texture region =
        studio.texture(painted({30, 30}, [](int x, int y) { return x / 10 == 1 && y / 10 == 1 ? blue : white; }))
            .region({{10, 10}, {10, 10}});
    studio.shade(studio.sprite(region, {}), {.material = materialOf(studio, R"(
        vec4 fragment(vec2 uv) {
            return sampleTexture(uv * 5.0 - 2.0) + vec4(uv.x, texelSize().y, 0, 0);
        })")});
    const Image frame = studio.frame();
    CHECK(difference(frame.at(0, 0), {13, 26, 255, 255}) <= 1);
    CHECK(difference(frame.at(9, 9), {242, 26, 255, 255}) <= 1);
}

TEST_CASE("materials of one shader keep their own uniforms and textures") {
    Studio studio(EACH_FRONT);
    Material first = materialOf(studio, R"(
        uniform float amount = 0.5;
        uniform int pick;
        uniform vec2 shift;
        uniform vec3 palette[2];
        uniform vec4 color;
        uniform Texture pattern;
        uniform float unused;
        vec4 fragment(vec2 uv) {
            return vec4(palette[pick] * amount, 1) * sampleTexture(pattern, uv + shift) + color;
        })");
    first.set("palette", std::array{1.f, 0.f, 0.f, 1.f, 1.f, 1.f}).set("unused", 1);
    Material second = first.clone();
    const Image stripes = painted({2, 1}, [](int x, int) { return x == 0 ? green : blue; });
    second.set("amount", 1).set("pick", 1).set("shift", Vec2{7.5f, 0}).set("color", Color{0.2f, 0, 0, 0});
    second.set("pattern", studio.texture(stripes, {Filter::Nearest, Wrap::Repeat}));
    studio.shade(studio.box({{0, 0}, {10, 10}}, {}), {.material = second});
    studio.shade(studio.box({{20, 0}, {10, 10}}, {}), {.material = first});
    const Image frame = studio.frame();
    CHECK(frame.at(2, 5) == Rgba{51, 0, 255, 255});
    CHECK(frame.at(7, 5) == Rgba{51, 255, 0, 255});
    CHECK(difference(frame.at(25, 5), {128, 0, 0, 255}) <= 1);

    for (const std::string name : {"amont", "uv", "float", ""}) {
        CHECK_THROWS_WITH(first.set(name, 1.f), Contains("no uniform named " + name));
    }
    CHECK_THROWS_WITH(first.set("shift", 1.f), Contains("is a vec2"));
    CHECK_THROWS_WITH(first.set("pattern", 1), Contains("is a Texture"));
    CHECK_THROWS_WITH(Material().set("amount", 1.f), Contains("empty Material"));
}

TEST_CASE("a shader error names the user's file and line, however the file was saved") {
    Studio studio(Front::Nodes);
    const TempFolder folder;
    const std::string opening = GENERATE(as<std::string>(), "", "\xEF\xBB\xBF", "#version 330 core", "// é あ");
    const std::string end = GENERATE(as<std::string>(), "\n", "\r\n", "\r");
    const auto source = [&](const char* result) {
        return concat(opening, end, "vec4 fragment(vec2 uv) {", end, "    return ", result, ";", end, "}");
    };
    CHECK(studio.scene.assets().shader(folder.write("good.glsl", source("vec4(1)"))));
    const auto bad = folder.write("bad.glsl", source("nonsense"));
    CHECK_THROWS_WITH(studio.scene.assets().shader(bad), Contains(bad.string() + ":3") && Contains("nonsense"));
}

TEST_CASE("a shader that cannot work says why") {
    Studio studio(Front::Nodes);
    const auto compile = [&](std::string_view source) { return studio.renderer.createShader(source, "mine"); };
    CHECK_THROWS_WITH(compile("float f;"), Contains("mine") && Contains("vec4 fragment(vec2 uv)"));
    CHECK_THROWS_WITH(compile("void main() {}"), Contains("vec4 fragment(vec2 uv)"));
    CHECK_THROWS_WITH(compile("uniform sampler2D t; vec4 fragment(vec2 uv) { return texture(t, uv); }"),
                      Contains("uniform Texture t;"));
    CHECK_THROWS_WITH(compile("uniform usampler2D t; vec4 fragment(vec2 uv) { return vec4(texture(t, uv)); }"),
                      Contains("uniform Texture t;"));
    CHECK_THROWS_WITH(compile("uniform Look { vec4 tint; }; vec4 fragment(vec2 uv) { return tint; }"),
                      Contains("uniform block"));
    CHECK_THROWS_WITH(compile(std::string_view("\xFF\xFEv\0e\0", 6)), Contains("UTF-16"));
    CHECK_THROWS_WITH(compile(std::string(Shader::largestSource + 1, ' ')), Contains("limit"));
    CHECK(withUserPlaces("0(10012) : error C0000\nERROR: 0:10003: 'x'\n0:7(1): ours\n", "a.glsl") ==
          "a.glsl:12 : error C0000\nERROR: a.glsl:3: 'x'\n0:7(1): ours");
}

TEST_CASE("post effects run in order on the whole picture, the right way up") {
    Studio studio(Front::Nodes);
    studio.box({{}, {200, 20}}, colors::red);
    const Material rotate = materialOf(studio, "vec4 fragment(vec2 uv) { return sampleTexture(uv).brga; }");
    const Material lower = materialOf(studio, R"(
        vec4 fragment(vec2 uv) {
            return sampleTexture(uv - vec2(0, 10) * texelSize()) + vec4(pixelPosition().y > 199.0, 0, 0, 0);
        })");
    studio.renderer.setPostEffects({rotate, lower, rotate});
    const Image frame = studio.frame();
    CHECK(countOf(frame, blue) == 200 * 30);
    CHECK(frame.at(5, 29) == blue);
    CHECK(frame.at(5, 199) == green);
    studio.renderer.setPostEffects({});
    CHECK(countOf(studio.frame(), red) == 200 * 20);
}

TEST_CASE("a material may outlive its app, and no other app takes it") {
    Material survivor;
    {
        Studio first(Front::Nodes);
        survivor = materialOf(first, "vec4 fragment(vec2 uv) { return vec4(1); }");
    }
    Studio second(Front::Nodes);
    second.shade(second.box({{}, {5, 5}}, {}), {.material = survivor});
    CHECK_THROWS_WITH(second.frame(), Contains("another app"));
}
