// How many sprites can it move? Hold the left mouse button for more.

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

#include <random>

using namespace hibana;

namespace {

struct Velocity {
    Vec2 value{};
};

void hop(Query<Transform, Velocity> bunnies, const Time& time, const Window& window) {
    const Vec2 room = window.canvas().size;
    bunnies.each([room, delta = time.delta()](Transform& transform, Velocity& velocity) {
        transform.location += velocity.value * delta;
        for (int axis = 0; axis < 2; ++axis) {
            if (const float at = transform.location[axis]; at < 0 || at > room[axis]) {
                velocity.value[axis] = std::copysign(velocity.value[axis], -at);
            }
        }
    });
}

class Bunnymark : public Scene {
public:
    Bunnymark(World& world, Renderer& renderer) : world_(world), renderer_(renderer) {
        world.addSystem(Schedule::Update, hop);
        release(2000, window().canvas().size / 2.f);
    }

    void onUpdate() override {
        if (mouse()[MouseButton::Left].held()) {
            release(200, mouse().position());
        }
        const Painter hud = draw().in(Layer::ui());
        hud.rectangle({{}, {window().canvas().size.x, 36}}, {.fill = {0, 0, 0, 0.8f}});
        hud.text(concat("Bunnies: ", world_.size(), "    Draw calls: ", renderer_.stats().drawCalls,
                        "    Frames a second: ", std::lround(time().frameRate())),
                 {12, 8});
    }

private:
    float between(float low, float high) { return std::uniform_real_distribution(low, high)(random_); }

    void release(int count, Vec2 location) {
        for (int i = 0; i < count; ++i) {
            world_.create(Transform{location}, Velocity{{between(-250, 250), between(-250, 250)}},
                          SpriteRenderer{bunny_, {between(0.5f, 1), between(0.5f, 1), between(0.5f, 1)}, {0.5f, 0.5f}});
        }
    }

    World& world_;
    Renderer& renderer_;
    Texture bunny_ = assets().texture("bunny.png");
    std::mt19937 random_;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv).window({.title = "Bunnymark", .size = {800, 450}}).use<EcsPlugin>().run<Bunnymark>();
}
