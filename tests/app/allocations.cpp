#include "support/support.hpp"

#include <hibana/audio.hpp>
#include <hibana/ecs_ui.hpp>
#include <hibana/ui.hpp>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {
std::size_t allocations = 0;
std::size_t largestBlock = 0;
} // namespace

// Kept out of line, or GCC sees malloc paired with delete.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    largestBlock = std::max(largestBlock, size);
    void* block = std::malloc(size);
    return block != nullptr ? block : throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(size);
}

using namespace test;

TEST_CASE("a steady frame of sprites, shapes, tiles, text, widgets, events and entity churn allocates nothing") {
    struct Tick {};
    App app = blindApp().use<EcsPlugin>().use<UIManager>().build();
    Scene& scene = sceneOf(app);
    World& world = app.get<EcsPlugin>().world();
    const Texture texture = solid(app, {4, 4}, red);
    const Entity parent = world.create(Transform{});
    for (int i = 0; i < 500; ++i) {
        scene.add<Sprite>(texture)->setZIndex(i % 7);
        world.create(SpriteRenderer{texture}, ZIndex{i % 5}, Parent{parent});
    }
    scene.add<Text>("Steady");
    const auto trimmed = scene.add<TrimContainer>(Vec2{50, 50}, 5.f);
    trimmed->add<PolygonShape>(Outline{{0, 0}, {40, 0}, {10, 10}, {0, 40}})->setBorder(colors::red, 2);
    trimmed->add<NineSliceSprite>(texture, SliceBorders::all(1))->setBlendMode(BlendMode::Multiply);
    scene.add<TargetContainer>(app.get<Renderer>().createTarget({8, 8}))->add<Sprite>(texture);
    scene.add<TileMap>(TileSet(SpriteSheet(texture, {{2, 2}})))->tiles().fill({{}, {50, 50}}, {1});
    world.addSystem(Schedule::Update, [&texture](Painter& draw) {
        draw.circle({9, 9}, 5);
        draw.sprite(texture, {});
        draw.text("A text too long for a small string", {});
    });
    scene.add<Button>("Go")->focus();
    world.addSystem(Schedule::Update,
                    [&texture](World& entities, Query<Entity, With<Tick>> old, EventWriter<Tick> ticks) {
                        for (const Entity entity : old) {
                            entities.destroy(entity);
                            ticks.emit({});
                        }
                        for (int i = 0; i < 100; ++i) {
                            entities.create(Tick{}, Transform{}, SpriteRenderer{texture});
                        }
                    });
    app.inject(MouseMoveEvent{{10, 10}});
    app.step(600);

    const std::size_t before = allocations;
    app.step(300);
    const std::size_t made = allocations - before;
    CHECK(before > 0);
    CHECK(made == 0);
}

TEST_CASE("a steady frame of particles, animations, tweens, coroutines and sounds allocates nothing") {
    App app = blindApp().use<EcsPlugin>().use<Audio>().build();
    Scene& scene = sceneOf(app);
    World& world = app.get<EcsPlugin>().world();
    const SpriteAtlas atlas(SpriteSheet(solid(app, {8, 2}, red), {{2, 2}}));
    const ParticleEffect sparkle{.rate = 100, .speed = 1};
    app.get<Audio>().play(Sound(std::vector(1000, 0.5f), {}), {.loop = true});
    for (int i = 0; i < 100; ++i) {
        scene.add<ParticleEmitter>(sparkle);
        const Entity entity = world.create(Transform{}, AnimationRenderer{atlas}, ParticleRenderer{sparkle});
        scene.tweens().play(Tween::sequence(moveTo(scene.add<AnimatedSprite>(atlas), {9, 9}, 0.3),
                                            tweenOf(world, entity, &Transform::location, {9, 9}, 0.3))
                                .yoyo()
                                .repeat());
        scene.coroutines().start([]() -> Task<> {
            while (true) {
                co_await waitSeconds(0.1);
            }
        });
    }
    app.step(200);
    const std::size_t before = allocations;
    app.step(200);
    const std::size_t made = allocations - before;
    CHECK(made == 0);
}

TEST_CASE("a menu in use allocates nothing") {
    App app = blindApp({400, 600}).use<UIManager>().build();
    const auto menu = sceneOf(app).add<ScrollView>(Layout{});
    menu->setAnchors(Anchors::fill());
    const auto label = menu->add<Label>();
    const auto slider = menu->add<Slider>();
    menu->add<Checkbox>("Music");
    menu->add<TabBar>(Options{"One", "Two"});
    menu->add<RadioGroup>(Options{"One", "Two"});
    menu->add<TextInput>("A text too long for a small string");
    const auto work = [&] {
        for (int frame = 0; frame < 500; ++frame) {
            label->setText(concat("Score ", frame));
            slider->setValue(static_cast<float>(frame) / 500);
            click(app, {20, frame});
            tap(app, Key::Tab);
            app.step();
        }
    };
    work();
    work();
    const std::size_t before = allocations;
    work();
    const std::size_t made = allocations - before;
    CHECK(made == 0);
}

TEST_CASE("once warm, entity widgets with short texts come and go without allocating") {
    App app = blindApp({400, 600}).use<EcsUiPlugin>().build();
    app.start();
    World& world = app.get<EcsPlugin>().world();
    auto& ui = world.services().get<UISystem>();
    const Entity canvas = ui.createCanvas();
    const Entity target = world.create(ZIndex{7});
    std::array<Entity, 20> slots{};
    const auto churn = [&] {
        for (std::size_t frame = 0; frame < 400; ++frame) {
            Entity& slot = slots[frame * 7 % slots.size()];
            world.destroy(slot);
            slot = ui.createPanel(canvas);
            const Entity button = ui.createButton(slot, concat("Item ", 100 + frame), {});
            world.get<widgets::Widget>(button).onClick = [&world](Entity self) { world.destroy(self); };
            ui.createCheckbox(slot, "Equipped", {});
            ui.createSlider(slot, {});
            ui.bindComponent(ui.createLabel(slot, "", {}), target, &ZIndex::value, "Count {}");
            ui.bindComponent(ui.createProgressBar(slot, {}), target, &ZIndex::value);
            app.step();
        }
    };
    churn();
    churn();
    const std::size_t before = allocations;
    churn();
    const std::size_t made = allocations - before;
    CHECK(made == 0);
}

TEST_CASE("components that come and go for ever take no more and more memory") {
    World world;
    const std::vector<Entity> entities = world.createMany(500, ZIndex{}, Visibility{});
    std::size_t pick = 1;
    const auto toggle = [&](auto component) {
        pick = pick * 48271 % 2147483647;
        if (const Entity entity = entities[pick % entities.size()]; !world.remove<decltype(component)>(entity)) {
            world.add(entity, component);
        }
    };
    std::size_t largestLater = 0;
    for (int frame = 0; frame < 3000; ++frame) {
        largestBlock = 0;
        for (int i = 0; i < 50; ++i) {
            toggle(ZIndex{});
            toggle(Visibility{});
        }
        world.endFrame();
        largestLater = std::max(largestLater, largestBlock);
    }
    CHECK(largestLater <= std::size_t{64} << 10U); // A list that grew with time would exceed this by doubling.
}
