// A fire and a fountain as nodes, snow as an entity, and a firework for each click.

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

struct Night : Scene {
    explicit Night(World& world) {
        add<Text>("Click for a firework.")->setLocation({20, 16});
        const auto fire = add<ParticleEmitter>(
            ParticleEffect{.rate = 400,
                           .shape = emitterShapes::Circle{18},
                           .lifetime = {0.5f, 1.1f},
                           .speed = {10, 50},
                           .gravity = {0, -260},
                           .sizes = {10, 22, 2},
                           .colors = {{1, 0.7f, 0.2f, 0.3f}, {1, 0.25f, 0.05f, 0.25f}, {0.5f, 0, 0, 0}}});
        fire->setBlendMode(BlendMode::Add);
        fire->setLocation({180, 350});

        add<ParticleEmitter>(
            ParticleEffect{.rate = 600,
                           .lifetime = 1.7f,
                           .speed = {280, 340},
                           .direction = {-100_deg, -80_deg},
                           .gravity = {0, 380},
                           .sizes = {5, 3},
                           .colors = {colors::white, Color::hex(0x5B9DFF), Color::hex(0x5B9DFF).faded(0)}})
            ->setLocation({540, 360});

        world.create(Transform{.location = {360, -5}},
                     ParticleRenderer{ParticleEffect{.rate = 40,
                                                     .shape = emitterShapes::Box{{760, 0}},
                                                     .lifetime = 10,
                                                     .speed = {45, 80},
                                                     .direction = {80_deg, 100_deg},
                                                     .sizes = {3}}});
        launch({360, 120});
    }

    void launch(Vec2 place) {
        const auto firework = add<ParticleEmitter>(
            ParticleEffect{.bursts = {{300}},
                           .lifetime = {1, 1.8f},
                           .speed = {20, 130},
                           .gravity = {0, 60},
                           .sizes = {5, 2},
                           .colors = {colors::white, Color::hex(0xFF5FA2), Color::hex(0xFF5FA2).faded(0)},
                           .seed = time().frameCount()});
        firework->setLocation(place);
        firework->finished.connect([firework] { firework->destroy(); });
    }

    void onUpdate() override {
        if (mouse()[MouseButton::Left].pressed()) {
            launch(mouse().position());
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Hibana particles", .size = {720, 400}})
        .background(Color::hex(0x10131C))
        .use<EcsPlugin>()
        .run<Night>();
}
