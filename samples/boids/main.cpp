// A flock. Systems move it, a button scatters it through an event, and another event reports back to the HUD.

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

#include <algorithm>
#include <random>

using namespace hibana;

namespace {

constexpr int boidCount = 700;
constexpr float sight = 60;
constexpr float personalSpace = 20;
constexpr float cruiseSpeed = 130;

struct Boid {
    Vec2 velocity{};
};

/// From the HUD to the systems.
struct Scatter {};
/// From the systems to the HUD.
struct Census {
    /// From 0, when they fly every way, to 1, when they all fly the same way.
    float agreement = 0;
};

Vec2 randomVelocity(std::minstd_rand& random) {
    return Angle::degrees(std::uniform_real_distribution(0.f, 360.f)(random)).direction() * cruiseSpeed;
}

void hatch(World& world, Assets& assets, const Window& window, Local<std::minstd_rand> random) {
    const SpriteRenderer sprite{.texture = assets.texture("boid.png"), .pivot = {0.5f, 0.5f}};
    std::uniform_real_distribution fraction(0.f, 1.f);
    for (int i = 0; i < boidCount; ++i) {
        const Vec2 location = Vec2{fraction(*random), fraction(*random)} * Vec2(window.size());
        world.create(Transform{location}, Interpolated{}, Boid{randomVelocity(*random)}, sprite);
    }
}

void scatter(Query<Boid> boids, Local<std::minstd_rand> random) {
    for (Boid& boid : boids) {
        boid.velocity = randomVelocity(*random) * 4.f;
    }
}

void flock(Query<Boid, const Transform> boids, Query<const Boid, const Transform> others, Resource<const Time> time) {
    boids.each([&](Boid& boid, const Transform& place) {
        Vec2 pull{};
        Vec2 push{};
        float seen = 0;
        others.each([&](const Boid& other, const Transform& otherPlace) {
            if (const Vec2 offset = otherPlace.location - place.location; lengthSquared(offset) < sight * sight) {
                pull += offset * 1.2f + (other.velocity - boid.velocity) * 2.5f;
                push -= normalized(offset) * std::max(0.f, personalSpace - length(offset)) * 25.f;
                ++seen;
            }
        });
        const Vec2 toCruise = normalized(boid.velocity) * cruiseSpeed - boid.velocity;
        boid.velocity += (pull / seen + push + toCruise * 2.f) * time->delta();
    });
}

void fly(Query<const Boid, Transform> boids, World& world, const Window& window, Resource<const Time> time) {
    const Vec2 sky = Vec2{std::max(window.size().x, 1), std::max(window.size().y, 1)};
    boids.each([&](Entity entity, const Boid& boid, Transform& place) {
        place.location += boid.velocity * time->delta();
        place.angle = Angle::of(boid.velocity);
        if (const Vec2 at = place.location; !Rect{{}, sky}.contains(at)) {
            teleport(world, entity, at - sky * Vec2{std::floor(at.x / sky.x), std::floor(at.y / sky.y)});
        }
    });
}

void survey(Query<const Boid, SpriteRenderer> boids, EventWriter<Census> census) {
    Vec2 sum{};
    for (auto [boid, sprite] : boids) {
        const Vec2 heading = normalized(boid.velocity);
        sprite.tint = {0.65f + 0.35f * heading.x, 0.7f + 0.25f * heading.y, 0.7f - 0.3f * heading.x};
        sum += heading;
    }
    census.emit({length(sum) / boidCount});
}

class Sky : public Scene {
public:
    explicit Sky(World& world) : world_(world) {
        world.addSystem(Schedule::Startup, hatch)
            .addSystem(Schedule::FixedUpdate, flock)
            .addSystem(Schedule::FixedUpdate, fly)
            .addSystem(onEvent<Scatter>(), scatter)
            .addSystem(Schedule::Update, survey);

        const auto panel =
            add<RectangleShape>(Vec2{360, 64}, BoxStyle{Color::hex(0x151833), Color::hex(0x39406E), 1, 10});
        panel->setLocation({16, 16});
        const auto button = panel->add<Button>("Scatter");
        button->setLocation({12, 12});
        button->clicked.connect([&world] { world.emit(Scatter{}); });
        button->focus();
        report_ = panel->add<Text>();
        report_->setLocation({148, 23});
    }

    void onUpdate() override {
        for (const Census& census : world_.readEvents<Census>()) {
            report_->setText(concat(boidCount, " boids, ", std::lround(census.agreement * 100), "% agreed"));
        }
    }

private:
    World& world_;
    NodeRef<Text> report_;
};

} // namespace

int main(int argc, char** argv) {
    return App::create(argc, argv)
        .window({.title = "Boids"})
        .background(Color::hex(0x0E1020))
        .use<EcsPlugin>()
        .use<UIManager>()
        .run<Sky>();
}
