// One atlas in Aseprite's format, played by a node that the arrows and Space steer, and by a row of entities.

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

class Sprout : public AnimatedSprite {
public:
    explicit Sprout(SpriteAtlas atlas) : AnimatedSprite(std::move(atlas)) {
        setPivot({0.5f, 1});
        setScale(6);
        finished.connect([this](const std::string&) { play("idle"); });
    }

    void onUpdate() override {
        const float way = scene().keyboard().arrows().x;
        move({way * 180 * time().delta(), 0});
        setFlip({.x = way != 0 ? way < 0 : flip().x});
        if (scene().keyboard()[Key::Space].pressed()) {
            play("hop");
        } else if (animator().clip() != "hop") {
            play(way != 0 ? "walk" : "idle");
        }
    }
};

struct Garden : Scene {
    explicit Garden(World& world) {
        const SpriteAtlas atlas = assets().atlas("sprout.json");
        add<Sprout>(atlas)->setLocation({320, 320});
        add<Text>("The arrows walk, and Space hops.")->setLocation({20, 16});
        for (int i = 0; i < 9; ++i) {
            Animator animator(atlas, "walk");
            animator.setSpeed(0.25f * static_cast<float>(i));
            world.create(Transform{.location = {40 + 64 * i, 60}, .scale = {3, 3}}, AnimationRenderer{animator});
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Hibana animation", .size = {640, 360}})
        .background(Color::hex(0x2A3550))
        .pixelArt()
        .use<EcsPlugin>()
        .run<Garden>();
}
