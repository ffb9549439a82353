#include "harness.hpp"

#include <hibana/audio.hpp>
#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

#include <EGL/egl.h>

#include <fstream>

// Random scene changes, asset loads and input, after which nothing may have piled up.

namespace bench {
namespace {

using namespace hibana;

constexpr int fileCount = 20;
constexpr int allFrames = 100'000;

/// A little of everything that holds memory, an OpenGL object or a voice.
struct Busy : Scene {
    Busy(World& world, Renderer& renderer, Audio& audio, Random& random) {
        const Texture loaded = assets().texture(concat(random.index(fileCount), ".png"));
        const Texture made = assets().texture(Image({random.whole(1, 700), random.whole(1, 700)}, {}));
        world.createMany(random.index(200), Transform{}, SpriteRenderer{loaded});

        const RenderTarget target = renderer.createTarget({random.whole(1, 32), 16});
        add<TargetContainer>(target, colors::blue)->add<MaskContainer>(made)->add<Sprite>(loaded);
        add<Sprite>(target)->setMaterial(Material(assets().shader("plain.glsl")));
        add<Text>(concat("Score ", random.next()), TextStyle{.size = random.between(8, 90)});

        const auto list = add<ScrollView>();
        for (int row = 0; row < 10; ++row) {
            list->add<Button>(concat("Row ", row));
        }
        audio.play(Sound(std::vector(4800, 0.1f), Audio::mixFormat), {.loop = random.index(2) == 0});
    }
};

/// The textures, buffers, framebuffers and programs of the current context.
int countGlObjects() {
    int count = 0;
    for (const char* test : {"glIsTexture", "glIsBuffer", "glIsFramebuffer", "glIsProgram"}) {
        const auto exists = reinterpret_cast<unsigned char (*)(unsigned)>(eglGetProcAddress(test));
        for (unsigned name = 1; name < 200'000; ++name) {
            count += exists(name);
        }
    }
    return count;
}

void play(App& app, int frames) {
    auto& random = app.get<Random>();
    auto& scenes = app.get<Scenes>();
    for (int frame = 0; frame < frames; ++frame) {
        switch (random.index(40)) {
        case 0:
            scenes.load<Busy>();
            break;
        case 1:
            scenes.size() < 6 ? scenes.push<Busy>() : scenes.pop(random.whole(1, 5));
            break;
        default:
            app.inject(MouseMoveEvent{Vec2{random.unit(), random.unit()} * 64.f});
            app.inject(MouseButtonEvent{MouseButton::Left, random.index(2) == 0});
            app.inject(KeyEvent{Key::Down, random.index(2) == 0});
        }
        app.step();
    }
    scenes.reset<Scene>();
    app.step(60);
}

/// Compares a measure after a tenth of the frames and after all of them. It may grow by a tenth, as caches fill.
Row endure(const std::string& name, Graphics graphics, const auto& measure) {
    const ScratchFolder folder;
    for (int file = 0; file < fileCount; ++file) {
        Image({8 + 20 * file, 32}, {}).save(folder.path / concat(file, ".png"));
    }
    std::ofstream(folder.path / "plain.glsl") << "vec4 fragment(vec2 uv) { return vec4(uv, 0.0, 1.0); }";
    App app = App::create()
                  .window({.size = {64, 48}})
                  .headless(graphics)
                  .use<EcsPlugin>()
                  .use<UIManager>()
                  .use<Audio>()
                  .build();
    app.get<Assets>().addFolder(folder.path);
    app.start();

    play(app, allFrames / 10);
    const double early = measure();
    play(app, allFrames - allFrames / 10);
    const double late = measure();
    requireSame(late > 0 && app.get<Audio>().voiceCount() == 0, "voices that are left");
    return {name, 1.1 * early / late, 1, concat(figure(late), "; after a tenth of the frames ", figure(early))};
}

} // namespace

std::vector<Benchmark> enduranceBenchmarks() {
    return {{"endurance/heap", false,
             [] { return std::vector{endure("megabytes", Graphics::Off, [] { return bytesInUse() / 1e6; })}; }},
            {"endurance/opengl", false, [] { return std::vector{endure("objects", Graphics::On, countGlObjects)}; }}};
}

} // namespace bench
