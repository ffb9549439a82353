// The easings side by side, and a sequence. Space fades through white.

#include <hibana/hibana.hpp>

using namespace hibana;
using namespace hibana::easing;

namespace {

struct Race : Scene {
    Race() {
        const std::initializer_list<std::pair<const char*, Easing>> curves{{"linear", linear},
                                                                           {"inOut<sine>", inOut<sine>},
                                                                           {"quad", quad},
                                                                           {"out<cubic>", out<cubic>},
                                                                           {"inOut<expo>", inOut<expo>},
                                                                           {"out<back>", out<back>},
                                                                           {"out<elastic>", out<elastic>},
                                                                           {"out<bounce>", out<bounce>}};
        for (float y = 30; const auto& [name, curve] : curves) {
            add<Text>(name)->setLocation({20, y - 10});
            const auto ball = add<CircleShape>(10.f, Color::hex(0x5B9DFF));
            ball->setLocation({170, y});
            tweens().play(Tween::sequence(moveTo(ball, {520, y}, 1.5).ease(curve), Tween::pause(0.3)).yoyo().repeat());
            y += 36;
        }

        const auto tile = add<RectangleShape>(Vec2{40, 40}, Color::hex(0xFFB547));
        tile->setPivot({0.5f, 0.5f});
        tile->setLocation({170, 350});
        tweens().play(
            Tween::sequence(Tween::group(moveTo(tile, {520, 350}, 1), turnTo(tile, 360_deg, 1)).ease(inOut<quad>),
                            scaleTo(tile, {1.5f, 1.5f}, 0.15).yoyo().repeat(4), fadeTo(tile, 0, 0.5))
                .repeat());
    }

    void onUpdate() override {
        if (keyboard()[Key::Space].pressed()) {
            fadeThrough(*this, [this] { scenes().load<Race>(); }, {.color = colors::white});
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Hibana tweens", .size = {680, 400}})
        .background(Color::hex(0x1B202E))
        .run<Race>();
}
