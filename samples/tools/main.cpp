// Balls that collide through a spatial hash, with an ImGui window to tune them and the inspector on F12.

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>
#include <hibana/imgui.hpp>

#include <imgui.h>

using namespace hibana;

namespace {

struct Ball {
    Vec2 velocity{};
    float radius = 0;
    int bumps = 0;
};

struct Tuning {
    float gravity = 0;
    Color color = Color::hex(0xFFB547);
};

using Balls = Query<Ball, Transform>;

void roll(Balls balls, Window& window, Resource<const Tuning> tuning, Resource<const Time> time) {
    balls.each([&, room = window.canvas().size](Ball& ball, Transform& place) {
        ball.velocity.y += tuning->gravity * time->delta();
        place.location += ball.velocity * time->delta();
        for (int axis = 0; axis < 2; ++axis) {
            const float inside = std::fmax(ball.radius, std::fmin(place.location[axis], room[axis] - ball.radius));
            ball.velocity[axis] *= std::exchange(place.location[axis], inside) == inside ? 1.f : -1.f;
        }
    });
}

void bump(World& world, Balls balls, Resource<SpatialHash<Entity>> hash) {
    hash->clear();
    balls.each([&](Entity entity, const Ball& ball, const Transform& place) {
        hash->insert(entity, Circle{place.location, ball.radius});
    });
    hash->forEachPair([&](Entity first, Entity second) {
        auto& a = world.get<Ball>(first);
        auto& b = world.get<Ball>(second);
        const Vec2 normal = normalized(world.get<Transform>(first).location - world.get<Transform>(second).location);
        if (const float closing = dot(b.velocity - a.velocity, normal); closing > 0) {
            a.velocity += normal * closing;
            b.velocity -= normal * closing;
            ++a.bumps;
            ++b.bumps;
        }
    });
}

void paint(Query<const Ball, ShapeRenderer> balls, Resource<const Tuning> tuning) {
    balls.each([&](const Ball& ball, ShapeRenderer& renderer) {
        renderer.shape = shapes::Circle{{}, ball.radius, {tuning->color.faded(0.3f + length(ball.velocity) / 150)}};
    });
}

class Pit : public Scene {
public:
    Pit(World& world, ImGuiPlugin& imgui, Inspector& inspector) : tuning_(world.addResource(Tuning{})) {
        world.addResource(SpatialHash<Entity>(24));
        world.addSystem(Schedule::FixedUpdate, roll, {.name = "roll"})
            .addSystem(Schedule::FixedUpdate, bump, {.name = "bump"})
            .addSystem(Schedule::Render, paint, {.name = "paint", .priority = -600});
        for (int i = 0; i < 600; ++i) {
            const Vec2 location = Vec2{random().unit(), random().unit()} * window().canvas().size;
            world.create(Ball{random().direction() * 70.f, random().between(4, 12)}, Transform{location},
                         ShapeRenderer{});
        }
        const auto hint = add<Text>("F12 opens and closes the inspector");
        hint->setName("hint");
        hint->setLocation({700, 510});
        imgui.drawing.connect(this, [this] { showTuning(); });
        inspector.open(InspectorTab::Entities);
    }

private:
    void showTuning() {
        ImGui::SetNextWindowPos({660, 8}, ImGuiCond_FirstUseEver);
        ImGui::Begin("Tuning", nullptr, ImGuiWindowFlags_AlwaysAutoResize);
        ImGui::SliderFloat("gravity", &tuning_.gravity, 0, 400);
        ImGui::ColorPicker3("colour", &tuning_.color.r,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs);
        ImGui::End();
    }

    Tuning& tuning_;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Hibana tools", .size = {960, 540}})
        .background(Color::hex(0x151833))
        .use<EcsPlugin>()
        .use<Inspector>([](FieldRegistry& fields) {
            fields.registerField("radius", &Ball::radius).registerField("bumps", &Ball::bumps);
        })
        .run<Pit>();
}
