#include "support/studio.hpp"

using namespace test;

TEST_CASE("drawing into an opaque target leaves it opaque") {
    Studio studio(EACH_FRONT);
    const RenderTarget target = studio.renderer.createTarget({8, 8});
    studio.box({{}, {8, 8}}, {1, 0, 0, 0.5f}, studio.target(target, colors::blue, {}));
    CHECK(countOf(studio.frame(), black) == 200 * 200);
    const Rgba pixel = studio.renderer.readTexture(target).at(4, 4);
    CHECK(difference(pixel, {128, 0, 128, 255}) <= 1);
    CHECK(pixel.a == 255);
}

TEST_CASE("a see-through target draws as if its contents were drawn directly") {
    Studio studio(EACH_FRONT);
    const RenderTarget target = studio.renderer.createTarget({8, 8});
    studio.sprite(target, {});
    studio.box({{}, {8, 8}}, {1, 1, 1, 0.5f}, studio.target(target, colors::transparent, {}));
    CHECK(studio.frame().at(4, 4) == Rgba{128, 128, 128, 255});
    CHECK(studio.renderer.readTexture(target).at(4, 4) == Rgba{255, 255, 255, 128});
}

TEST_CASE("a target is upright and trims by its own pixels, whatever the window and camera") {
    Studio studio(EACH_FRONT, Vec2i{800, 600});
    studio.app.inject(ResizeEvent{{800, 600}, 2});
    studio.scene.camera().setCenter({5000, 5000});
    const RenderTarget target = studio.renderer.createTarget({64, 64});
    const auto inside = studio.target(target, colors::blue, {{{300, 70}, 20_deg}});
    studio.box({{}, {64, 64}}, colors::red, studio.trim({64, 16}, {.parent = inside}));
    studio.sprite(target, {.layer = Layer::ui()});
    const Image frame = studio.frame();
    CHECK(studio.renderer.readTexture(target) == painted({64, 64}, [](int, int y) { return y < 16 ? red : blue; }));
    CHECK(frame.at(64, 10) == red);
    CHECK(frame.at(64, 100) == blue);
}

TEST_CASE("a target is drawn before whatever shows it, in the same frame") {
    Studio studio(EACH_FRONT);
    const RenderTarget first = studio.renderer.createTarget({8, 8});
    const RenderTarget second = studio.renderer.createTarget({8, 8});
    const RenderTarget third = studio.renderer.createTarget({8, 8});
    studio.sprite(third, {});
    studio.box({{}, {8, 8}}, colors::red,
               studio.mask(second, MaskMode::Alpha, {.parent = studio.target(third, {}, {})}));
    const auto middle = studio.target(second, {}, {});
    studio.sprite(first, {.parent = middle});
    studio.box({{}, {8, 2}}, colors::green, studio.target(first, {}, {.parent = middle}));
    CHECK(countOf(studio.frame(), red) == 16);
}

TEST_CASE("targets are drawn in drawing order, so a picture can go from one to another and back") {
    Studio studio(EACH_FRONT);
    const RenderTarget first = studio.renderer.createTarget({8, 8});
    const RenderTarget second = studio.renderer.createTarget({8, 8});
    studio.sprite(first, {});
    studio.sprite(second, {.parent = studio.target(first, colors::blue, {.zIndex = 3})}, colors::red);
    studio.sprite(first, {{.scale = {0.5f, 1}}, studio.target(second, colors::transparent, {.zIndex = 2})});
    studio.target(first, colors::white, {.zIndex = 1});
    const Image frame = studio.frame();
    CHECK(countOf(frame, red) == 32);
    CHECK(countOf(frame, blue) == 32);
}

TEST_CASE("a target container clears to its latest colour, or not at all") {
    Studio studio(Front::Nodes);
    const RenderTarget target = studio.renderer.createTarget({8, 8});
    const auto container = studio.scene.add<TargetContainer>(target, colors::red);
    const auto dot = container->add<Sprite>(solid(studio.app, {1, 1}, green));
    container->setClearColor(colors::blue);
    studio.app.step();
    CHECK(countOf(studio.renderer.readTexture(target), blue) == 63);
    container->setClearColor(std::nullopt);
    dot->setLocation({4, 4});
    studio.app.step();
    CHECK(countOf(studio.renderer.readTexture(target), green) == 2);
}

TEST_CASE("a target that shows itself is refused") {
    Studio studio(EACH_FRONT);
    const RenderTarget target = studio.renderer.createTarget({8, 8});
    studio.sprite(target, {.parent = studio.target(target, {}, {})});
    CHECK_THROWS_WITH(studio.frame(), Contains("drawn into itself"));
}

TEST_CASE("drawInto draws at once, from any callback, and can keep what was there") {
    Studio studio(Front::Nodes);
    Renderer& renderer = studio.renderer;
    const RenderTarget target = renderer.createTarget({20, 10});
    const Texture stamp = solid(studio.app, {2, 2}, red);
    CHECK(countOf(renderer.readTexture(target), {0, 0, 0, 0}) == 200);

    float x = 0;
    const auto stampOnce = [&](RenderQueue& queue) { queue.drawTexture(stamp, {.origin = {x += 2, 0}}, {2, 2}); };
    renderer.drawInto(target, colors::blue, stampOnce);
    CHECK(countOf(renderer.readTexture(target), red) == 4);
    studio.sprite(target, {});
    studio.sprite(stamp, {{.location = {50, 50}}});
    studio.world.addSystem(Schedule::Render, [&](RenderQueue& queue) {
        queue.drawTexture(stamp, {.origin = {60, 60}}, {2, 2});
        renderer.drawInto(target, std::nullopt, stampOnce);
    });
    studio.app.step();
    const Image frame = studio.frame();
    CHECK(countOf(frame, red) == 3 * 4 + 2 * 4);
    CHECK(countOf(frame, blue) == 200 - 12);

    CHECK_THROWS_WITH(renderer.drawInto(target, {}, [&](RenderQueue&) { renderer.drawInto(target, {}, stampOnce); }),
                      Contains("inside drawInto"));
    CHECK_THROWS_WITH(renderer.createTarget({0, 4}), Contains("0x4"));
    CHECK_THROWS_WITH(renderer.createTarget({16384, 16384}), Contains("limit"));
}

TEST_CASE("a target whose pixels were replaced is still drawn into alone") {
    Studio studio(Front::Nodes);
    Renderer& renderer = studio.renderer;
    const Texture stamp = solid(studio.app, {8, 8}, red);
    const RenderTarget target = renderer.createTarget({64, 64});
    renderer.replaceTexture(target, Image({32, 32}, green));
    CHECK(countOf(renderer.readTexture(target), green) == 32 * 32);
    renderer.drawInto(target, colors::blue, [&](RenderQueue& queue) { queue.drawTexture(stamp, {}, {8, 8}); });
    CHECK(countOf(renderer.readTexture(stamp), red) == 64);
    CHECK(countOf(renderer.readTexture(target), red) == 64);
    CHECK(countOf(renderer.readTexture(target), blue) == 32 * 32 - 64);
}

TEST_CASE("a custom command runs in its place in the order, inside its trim, and may leave OpenGL in any state") {
    struct Wipe {
        Color color;
    };
    struct Wiper : Node {
        void onDraw(RenderQueue& queue, const RenderState& state) override {
            queue.submit(Wipe{colors::green}, state.transform);
        }
    };
    Studio studio(Front::Nodes);
    studio.box({{}, {100, 100}}, colors::red);
    std::get<NodeRef<Node>>(studio.trim({50, 50}, {{.location = {50, 0}}}))->add<Wiper>();
    studio.box({{90, 0}, {20, 10}}, colors::blue);
    CHECK_THROWS_WITH(studio.frame(), Contains("Wipe") && Contains("setRunner"));

    Vec2 origin{};
    studio.renderer.setRunner<Wipe>([&origin](const Wipe& wipe, const CommandContext& context) {
        const auto call = [&context]<class... Args>(const char* name, Args... args) {
            reinterpret_cast<void (*)(Args...)>(context.loadFunction(name))(args...);
        };
        origin = context.toClipSpace.origin;
        call("glClearColor", wipe.color.r, wipe.color.g, wipe.color.b, 1.f);
        call("glClear", 0x4000U);
        call("glViewport", 0, 0, 1, 1);
        call("glBlendFunc", 0U, 0U);
        call("glUseProgram", 0U);
        call("glBindFramebuffer", 0x8D40U, 0U);
        call("glEnable", 0x8C89U);         // GL_RASTERIZER_DISCARD
        call("glPixelStorei", 0x0CF4U, 1); // GL_UNPACK_SKIP_PIXELS
        call("glPixelStorei", 0x0D04U, 1); // GL_PACK_SKIP_PIXELS
        unsigned sampler = 0;
        call("glGenSamplers", 1, &sampler);
        call("glBindSampler", 1U, sampler);
    });
    const Image frame = studio.frame();
    CHECK(countOf(frame, green) == 2500 - 100);
    CHECK(countOf(frame, blue) == 200);
    CHECK(countOf(frame, red) == 7500);
    CHECK(origin == Vec2{-0.5f, -1});
    CHECK(studio.frame() == frame);
}
