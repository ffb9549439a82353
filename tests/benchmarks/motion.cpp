#include "harness.hpp"
#include "sprite_workload.hpp"

#include <hibana/ecs.hpp>
#include <hibana/hibana.hpp>

namespace bench {
namespace {

using namespace hibana;

/// An app whose frames are timed.
struct Stage {
    Stage() { app.start(); }

    Trial frames() {
        return [this] {
            return seconds([this] {
                app.step();
                app.get<Renderer>().finish();
            });
        };
    }

    App app = App::create().window({.size = screen}).headless().use<EcsPlugin>().build();
    Scene& scene() { return *app.get<Scenes>().top(); }
    World& world() { return app.get<EcsPlugin>().world(); }
    Texture texture(Vec2i size) { return app.get<Assets>().texture(Image(size, {255, 255, 255, 255})); }
};

Vec2 placeOf(int index) { return {index * 37 % (screen.x - 16), index * 91 % (screen.y - 16)}; }

/// Beside as many entity sprites that move and turn. A second's worth of particles is born and dies in each second.
std::vector<Row> particles(int count) {
    Stage ofEntity;
    Stage ofNode;
    for (Stage* stage : {&ofEntity, &ofNode}) {
        const ParticleEffect effect{.texture = stage->texture({16, 16}),
                                    .rate = static_cast<float>(count) / 2,
                                    .shape = emitterShapes::Box{Vec2(screen) - 400.f},
                                    .lifetime = {1, 3},
                                    .speed = {0, 30},
                                    .gravity = {0, 20},
                                    .spin = {-90_deg, 90_deg},
                                    .sizes = {8, 16, 4},
                                    .colors = {colors::white, colors::red, colors::transparent},
                                    .cap = 2 * count};
        if (stage == &ofNode) {
            stage->scene().add<ParticleEmitter>(effect)->setLocation(screen / 2);
        } else {
            stage->world().create(Transform{screen / 2}, ParticleRenderer{effect});
        }
        stage->app.step(200);
        requireSame(std::abs(stage->app.get<Renderer>().stats().quads - count) < count / 20, "counts");
    }
    const SpriteWorkload workload = makeSpriteWorkload(static_cast<std::size_t>(count), true, 1);
    const auto sprites = entitySprites(workload);
    const std::vector<Times> times =
        race({[&] { return seconds([&] { sprites->frame(); }); }, ofEntity.frames(), ofNode.frames()}, 8, 10);
    const auto row = [&times](const char* name, std::size_t i) {
        return Row{name, times[0].median() / times[i].median(), 1,
                   concat(figure(times[i].median() * 1e3), " ms; entity sprites ", figure(times[0].median() * 1e3))};
    };
    return {row("entities", 1), row("nodes", 2)};
}

using Filler = void (*)(Stage& stage, int count);

/// These have no peer. The limit is a sixteenth of a frame at 60 a second for each 10,000.
std::vector<Row> withinLimit(int count, std::initializer_list<std::pair<const char*, Filler>> fillers) {
    std::vector<Row> rows;
    for (const auto& [name, fill] : fillers) {
        Stage stage;
        fill(stage, count);
        stage.app.step(30);
        const double milliseconds = race({stage.frames()}, 8, 20)[0].median() * 1e3;
        rows.push_back({name, count / 1e4 / milliseconds, 1, concat(figure(milliseconds), " ms")});
    }
    return rows;
}

Animator walker(const SpriteAtlas& atlas, int index) {
    Animator animator(atlas);
    animator.setSpeed(0.5f + static_cast<float>(index % 101) / 100);
    return animator;
}

void animatedEntities(Stage& stage, int count) {
    const SpriteAtlas atlas(SpriteSheet(stage.texture({128, 16}), {{16, 16}}));
    for (int i = 0; i < count; ++i) {
        stage.world().create(Transform{placeOf(i)}, AnimationRenderer{walker(atlas, i)});
    }
}

void animatedNodes(Stage& stage, int count) {
    const SpriteAtlas atlas(SpriteSheet(stage.texture({128, 16}), {{16, 16}}));
    for (int i = 0; i < count; ++i) {
        const auto sprite = stage.scene().add<AnimatedSprite>(atlas);
        sprite->setLocation(placeOf(i));
        sprite->animator() = walker(atlas, i);
    }
}

void playForEver(Stage& stage, Tween tween) {
    stage.scene().tweens().play(std::move(tween).ease(easing::inOut<easing::quad>).yoyo().repeat());
}

void tweenedEntities(Stage& stage, int count) {
    for (int i = 0; i < count; ++i) {
        playForEver(stage, tweenOf(stage.world(), stage.world().create(Transform{}), &Transform::location, placeOf(i),
                                   1 + i % 7));
    }
}

void tweenedNodes(Stage& stage, int count) {
    for (int i = 0; i < count; ++i) {
        playForEver(stage, moveTo(stage.scene().add<Container>(), placeOf(i), 1 + i % 7));
    }
}

Task<> doze(int index) {
    while (true) {
        co_await waitSeconds(1 + index % 97 / 10.0);
    }
}

void coroutinesOfEntities(Stage& stage, int count) {
    for (int i = 0; i < count; ++i) {
        stage.scene().coroutines().start(tetherTo(stage.world(), stage.world().create()), doze(i));
    }
}

void coroutinesOfNodes(Stage& stage, int count) {
    for (int i = 0; i < count; ++i) {
        stage.scene().coroutines().start(stage.scene().add<Container>(), doze(i));
    }
}

} // namespace

std::vector<Benchmark> motionBenchmarks() {
    std::vector<Benchmark> all;
    for (const int count : {100'000, 2000, 1'000'000}) {
        all.push_back({concat("motion/particles/", count), true, [count] { return particles(count); }});
    }
    for (const int count : {10'000, 100'000}) {
        const auto add = [&all, count](const char* name, Filler entities, Filler nodes) {
            all.push_back({concat("motion/", name, "/", count), true,
                           [=] { return withinLimit(count, {{"entities", entities}, {"nodes", nodes}}); }});
        };
        add("animation", animatedEntities, animatedNodes);
        add("tweens", tweenedEntities, tweenedNodes);
        add("coroutines", coroutinesOfEntities, coroutinesOfNodes);
    }
    return all;
}

} // namespace bench
