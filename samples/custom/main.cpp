// Drawing of your own: a node that writes to the queue, and a command that calls OpenGL. Both live outside the scene
// stack, so they run on while Space changes the scene between them.

#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

struct Wipe {
    Color color{};
};

/// A real game would load OpenGL once, with a loader of its own.
void runWipe(const Wipe& wipe, const CommandContext& context) {
    constexpr unsigned colorBufferBit = 0x4000;
    const auto clearColor =
        reinterpret_cast<void (*)(float, float, float, float)>(context.loadFunction("glClearColor"));
    const auto clear = reinterpret_cast<void (*)(unsigned)>(context.loadFunction("glClear"));
    clearColor(wipe.color.r, wipe.color.g, wipe.color.b, 1);
    clear(colorBufferBit);
}

struct Bands : Node {
    void onDraw(RenderQueue& queue, const RenderState& state) override {
        for (int band = 0; band < 9; ++band) {
            const float depth = static_cast<float>(band) / 9;
            queue.setScope({});
            queue.trim(state.transform.translated({0, band * 50}), {800, 50});
            queue.submit(Wipe{{0.08f + 0.4f * depth, 0.1f + 0.1f * depth, 0.25f}});
        }
    }
};

struct Spinner : Node {
    void onUpdate() override { setAngle(angle() + 120_deg * time().delta()); }
    void onDraw(RenderQueue& queue, const RenderState& state) override {
        for (int i = 1; i <= 10; ++i) {
            const float share = static_cast<float>(i) / 10;
            drawShape(queue, shapes::Circle{(360_deg * share).direction() * 130.f, 18 * share, {Color::hex(0xFFB547)}},
                      state.transform, state.opacity * share);
        }
    }
};

struct Decor {
    Decor(Renderer& renderer, Scenes& scenes) {
        renderer.setRunner<Wipe>(runWipe);
        scenes.background().add<Bands>();
        scenes.foreground().add<Spinner>()->setLocation({400, 225});
    }
};

struct Level : Scene {
    explicit Level(int level) : number(level) {
        const auto title = add<Text>(concat("Scene ", level));
        title->setFontSize(72);
        title->setPivot({0.5f, 0.5f});
        title->setLocation({400, 225});
    }
    void onUpdate() override {
        if (keyboard()[Key::Space].pressed()) {
            scenes().load<Level>(number + 1);
        }
    }
    int number;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv).window({.title = "Custom", .size = {800, 450}}).use<Decor>().run<Level>(1);
}
