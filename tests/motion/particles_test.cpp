#include "support/support.hpp"

#include <hibana/ecs.hpp>

using namespace test;
using namespace std::chrono_literals;

namespace {

struct Fountain {
    ParticleEffect dot() { return {.texture = solid(app, {2, 2}, white), .bursts = {{1}}, .speed = 0, .sizes = {2}}; }
    NodeRef<ParticleEmitter> emit(ParticleEffect effect, Vec2 location = {50, 50}) {
        auto emitter = scene.add<ParticleEmitter>(std::move(effect));
        emitter->setLocation(location);
        return emitter;
    }

    App app = drawingApp({100, 100}).use<EcsPlugin>().build();
    Scene& scene = sceneOf(app);
};

} // namespace

TEST_CASE("rates and bursts make the same number of particles at any frame rate") {
    const int frames = GENERATE(1, 7, 1000);
    Particles particles({.rate = 10, .bursts = {{100}, {1000, 0.45f}}, .duration = 0.5f, .loops = true, .lifetime = 9});
    for (int frame = 0; frame < frames; ++frame) {
        particles.advance(1.42 / frames, {});
    }
    CHECK(particles.count() == 14 + 300 + 2000);
    particles.stop();
    particles.burst(5);
    CHECK_FALSE(particles.advance(1, {}));
    CHECK(particles.count() == 2319);
    CHECK(particles.advance(9, {}));
    CHECK_FALSE(particles.advance(1, {}));
}

TEST_CASE("particles stop at their cap, and effects that make no sense are refused") {
    Particles flood({.rate = 1e30f, .bursts = {{INT_MAX}}, .cap = 100});
    flood.advance(0.1, {});
    CHECK(flood.count() == 100);
    CHECK_THROWS_AS(Particles({.rate = -1}), Error);
    CHECK_THROWS_AS(Particles({.lifetime = 0}), Error);
    CHECK_THROWS_AS(Particles({.loops = true}), Error);
    CHECK_THROWS_AS(Particles({.gravity = {std::nanf(""), 0}}), Error);
    CHECK_THROWS_AS(Particles({.sizes = {}}), Error);
}

TEST_CASE_METHOD(Fountain, "a particle flies, falls, and changes its size and colour over its life") {
    ParticleEffect effect = dot();
    effect.speed = 40;
    effect.direction = 0_deg;
    effect.gravity = {0, 160};
    effect.sizes = {2, 10};
    effect.colors = {colors::red, colors::blue};
    bool finished = false;
    emit(effect)->finished.connect([&finished] { finished = true; });
    app.step(GENERATE(true, false) ? 30 : 0);
    app.step(scene.time().frameCount() == 0 ? 2 : 0, 250ms);
    const Image frame = app.screenshot();
    CHECK(difference(frame.at(67, 67), {128, 0, 127, 255}) <= 2);
    CHECK(countOf(frame, black) == 100 * 100 - 36);
    app.step(3, 250ms);
    CHECK(finished);
}

TEST_CASE_METHOD(Fountain, "particles stay behind their emitter unless they are attached") {
    ParticleEffect effect = dot();
    effect.attached = GENERATE(true, false);
    const auto emitter = emit(effect);
    app.step();
    emitter->move({20, 0});
    CHECK(nextFrame(app).at(effect.attached ? 70 : 50, 50) == white);
}

TEST_CASE_METHOD(Fountain,
                 "an emitter that is used again starts where it is, and tells when it is stopped while empty") {
    const auto emitter = emit(dot());
    app.step(70);
    emitter->setLocation({10, 10});
    emitter->particles().start();
    CHECK(nextFrame(app).at(10, 10) == white);
    Particles sparse({.rate = 0.1f});
    CHECK_FALSE(sparse.advance(1, {}));
    sparse.stop();
    CHECK(sparse.advance(1, {}));
}

TEST_CASE_METHOD(Fountain, "particles start all over their shape, and nowhere else") {
    ParticleEffect effect = dot();
    effect.bursts = {{5000}};
    effect.shape = emitterShapes::Circle{30, 20};
    const auto emitter = emit(effect);
    const Image ring = nextFrame(app);
    CHECK(
        (ring.at(75, 50) == white && ring.at(50, 25) == white && ring.at(65, 50) == black && ring.at(75, 75) == black));
    emitter->destroy();
    effect.shape = emitterShapes::Box{{60, 0}};
    emit(effect);
    const Image line = nextFrame(app);
    CHECK(
        (line.at(21, 50) == white && line.at(78, 49) == white && line.at(50, 52) == black && line.at(83, 50) == black));
}

TEST_CASE_METHOD(Fountain, "a seed gives one picture, as a node or an entity, in the batch of the sprites") {
    ParticleEffect effect{.rate = 500, .speed = {10, 90}, .spin = {-90_deg, 90_deg}, .seed = 7};
    scene.add<Sprite>(solid(app, {2, 2}, red));
    const auto picture = [this] {
        app.step(20);
        return app.screenshot();
    };
    const auto emitter = emit(effect);
    const Image ofNode = picture();
    CHECK(app.get<Renderer>().stats().drawCalls == 1);
    emitter->destroy();
    World& world = app.get<EcsPlugin>().world();
    const Entity entity = world.create(Transform{.location = {50, 50}}, ParticleRenderer{effect});
    CHECK(picture() == ofNode);
    effect.seed = 8;
    world.add(entity, ParticleRenderer{effect});
    CHECK(picture() != ofNode);
}

TEST_CASE_METHOD(Fountain, "particles follow the time scale unless told not to") {
    scene.time().setTimeScale(0);
    const auto scaled = emit({.rate = 60});
    const auto unscaled = emit({.rate = 60, .clock = Clock::Unscaled});
    app.step(30);
    CHECK(scaled->particles().count() == 0);
    CHECK(unscaled->particles().count() == 30);
}
