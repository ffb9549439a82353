// Shapes three ways: as nodes, as entities, and painted anew in each frame.

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

using namespace hibana;

namespace {

constexpr Color amber = Color::hex(0xFFB547);
constexpr Color teal = Color::hex(0x3DC9B0);
constexpr Color rose = Color::hex(0xF0607A);

std::vector<Vec2> star(int rays, float inner, float outer) {
    std::vector<Vec2> points;
    for (int i = 0; i < 2 * rays; ++i) {
        const Angle angle = 180_deg * static_cast<float>(i) / static_cast<float>(rays);
        points.push_back(angle.direction() * (i % 2 == 0 ? outer : inner));
    }
    return points;
}

class Shapes : public Scene {
public:
    explicit Shapes(World& world) {
        add<RectangleShape>(Vec2{120, 80}, BoxStyle{teal.faded(0.3f), teal, 4, 18})->setLocation({130, 40});
        add<CircleShape>(45.f, ShapeStyle{rose, colors::white, 3})->setLocation({340, 80});
        add<TriangleShape>(Vec2{430, 120}, Vec2{540, 110}, Vec2{470, 35}, amber);
        star_->setLocation({660, 80});

        const std::vector<Vec2> zigzag{{0, 60}, {30, 0}, {70, 60}, {110, 0}, {140, 40}};
        world.create(Transform{{130, 195}}, ShapeRenderer{shapes::Polyline{zigzag, {amber.faded(0.7f), 14}}});
        world.create(Transform{{330, 195}}, ShapeRenderer{shapes::Polyline{zigzag, {teal.faded(0.7f), 14, true}}});
        world.create(Transform{{580, 225}}, ShapeRenderer{shapes::Polygon{star(12, 38, 52), {rose, colors::white, 2}}});
        world.create(Transform{{710, 225}}, ShapeRenderer{shapes::Circle{{}, 40, {colors::transparent, amber, 10}}});
    }

    void onUpdate() override {
        const auto now = static_cast<float>(time().total());
        star_->setPoints(star(5, 26 + 10 * std::sin(now * 2), 58));
        star_->setAngle(20_deg * now);

        std::vector<Vec2> wave;
        for (int step = 0; step <= 60; ++step) {
            const auto x = static_cast<float>(5 * step);
            wave.emplace_back(130 + x, 370 + 35 * std::sin(x / 25 + now * 3));
            draw().pixel({130 + x, 370});
        }
        draw().polyline(std::move(wave), {teal, 3, true});
        for (int i = 1; i <= 8; ++i) {
            const auto n = static_cast<float>(i);
            draw().line({460 + 24 * n, 410}, {470 + 34 * n, 330}, {.width = n * n / 8});
        }
        draw().text("Nodes", {24, 70});
        draw().text("Entities", {24, 215});
        draw().text("Painted", {24, 360});
    }

private:
    NodeRef<PolygonShape> star_ = add<PolygonShape>(Outline{}, teal);
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Shapes", .size = {800, 450}})
        .background(Color::hex(0x161A26))
        .use<EcsPlugin>()
        .run<Shapes>();
}
