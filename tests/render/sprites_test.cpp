#include "support/support.hpp"

#include <hibana/ecs.hpp>
#include <hibana/ui.hpp>

#include <algorithm>
#include <random>

using namespace test;

namespace {

struct Canvas {
    Texture redThenBlue() {
        Image image({20, 10}, red);
        for (int pixel = 0; pixel < 100; ++pixel) {
            image.at(10 + pixel % 10, pixel / 10) = blue;
        }
        return app.get<Assets>().texture(image);
    }
    const RenderStats& stats() { return app.get<Renderer>().stats(); }

    App app = drawingApp({400, 400}).use<EcsPlugin>().use<UIManager>().build();
    Scene& scene = sceneOf(app);
    World& world = app.get<EcsPlugin>().world();
};

} // namespace

TEST_CASE_METHOD(Canvas, "a negative scale mirrors a node's picture, bounds and hit area") {
    const auto parent = scene.add<Container>();
    const auto sprite = parent->add<Sprite>(redThenBlue());
    const auto button = sprite->add<UIElement>();
    button->setSize(sprite->size());
    int clicks = 0;
    button->clicked.connect([&clicks] { ++clicks; });
    const NodeRef<Node> scaled = GENERATE(true, false) ? NodeRef<Node>(sprite) : NodeRef<Node>(parent);
    scaled->setLocation({100, 0});
    scaled->setScale({-1, 1});

    const Image frame = nextFrame(app);
    CHECK(frame.at(95, 5) == red);
    CHECK(frame.at(85, 5) == blue);
    CHECK(sprite->bounds() == Rect{{80, 0}, {20, 10}});
    CHECK(sprite->contains({90, 5}));
    click(app, {90, 5});
    app.step();
    CHECK(clicks == 1);

    scaled->setScale(0);
    CHECK(countOf(nextFrame(app), black) == 400 * 400);
    CHECK(sprite->bounds() == Rect{{100, 0}, {0, 0}});
    CHECK_FALSE(sprite->contains({100, 0}));
    click(app, {100, 0});
    app.step();
    CHECK(clicks == 1);
}

TEST_CASE_METHOD(Canvas, "a negative scale mirrors an entity") {
    const Entity parent = world.create(Transform{});
    const Entity child = world.create(Transform{}, SpriteRenderer{redThenBlue()}, Parent{parent});
    world.get<Transform>(GENERATE(true, false) ? child : parent) = {.location = {100, 0}, .scale = {-1, 1}};
    const Image frame = nextFrame(app);
    CHECK(frame.at(95, 5) == red);
    CHECK(frame.at(85, 5) == blue);
}

TEST_CASE_METHOD(Canvas, "a node and an entity with the same data draw the same picture") {
    const Texture texture = redThenBlue();
    const Color tint{1, 0.5f, 0.8f, 0.7f};
    scene.camera().setCenter({150, 260});
    scene.camera().setZoom(1.5f);
    const auto node = scene.add<Sprite>(texture);
    node->setLocation({120, 200});
    node->setAngle(33_deg);
    node->setScale({3, 2});
    node->setPivot({0.25f, 1});
    node->setTint(tint);
    const Image byNode = nextFrame(app);
    node->destroy();
    world.create(Transform{{120, 200}, 33_deg, {3, 2}}, SpriteRenderer{texture, tint, {0.25f, 1}});
    CHECK(countOf(byNode, black) < 400 * 400 - 2000);
    CHECK(difference(nextFrame(app), byNode) == 0);
}

TEST_CASE_METHOD(Canvas, "alpha is premultiplied, so clear texels tint nothing and opacities multiply") {
    Image image({2, 1}, white);
    image.at(1, 0) = {255, 0, 0, 0};
    scene.add<Sprite>(scene.assets().texture(image))->setScale(50);
    const auto group = scene.add<Container>();
    group->setOpacity(0.5f);
    group->setLocation({0, 100});
    group->add<Sprite>(solid(app, {10, 10}, {255, 255, 255, 128}));
    const Image frame = nextFrame(app);
    const Rgba edge = frame.at(50, 25);
    CHECK((edge.r > 100 && edge.r == edge.g));
    CHECK(difference(frame.at(5, 105), {64, 64, 64, 255}) <= 1);
}

TEST_CASE_METHOD(Canvas, "groups sort by layer, zIndex, y, entities before nodes, and creation") {
    const auto top = [this] { return nextFrame(app).at(5, 5); };
    const auto node = scene.add<Sprite>(solid(app, {10, 10}, red));
    const Entity entity = world.create(Transform{{0, 1}}, SpriteRenderer{solid(app, {10, 10}, green)});
    CHECK(top() == red);
    world.add(entity, ZIndex{1});
    CHECK(top() == green);
    const auto child = node->add<Sprite>(solid(app, {10, 10}, blue));
    child->setZIndex(5);
    CHECK(top() == green);
    node->setLayer(Layer::world(1));
    CHECK(top() == blue);
    node->add<Sprite>(solid(app, {10, 10}, white));
    CHECK(top() == blue);
    child->setZIndex(-5);
    CHECK(top() == white);

    node->setLayer({.ySorted = true});
    world.add(entity, Bundle{Layer{.ySorted = true}, ZIndex{0}});
    CHECK(top() == green);
    world.get<Transform>(entity).location.y = -1;
    CHECK(top() == white);
}

TEST_CASE_METHOD(Canvas, "the camera moves world layers and not screen layers, and keeps its precision far away") {
    const Texture texture = solid(app, {2, 2}, red);
    scene.add<Sprite>(texture)->setLocation({4'000'000, 4'000'000});
    scene.add<Sprite>(texture)->setLayer(Layer::ui());
    scene.camera().setCenter({4'000'001, 4'000'000});
    scene.camera().setZoom(7);
    const Image frame = nextFrame(app);
    CHECK(frame.at(193, 200) == red);
    CHECK(frame.at(1, 1) == red);
    CHECK(countOf(frame, red) == 14 * 14 + 4);
    CHECK(scene.camera().toWorld({193, 200}) == Vec2{4'000'000, 4'000'000});
}

TEST_CASE_METHOD(Canvas, "what is off screen, hidden or not finite is not drawn") {
    const Texture texture = solid(app, {10, 10}, red);
    for (const Vec2 location : {Vec2{-9, -9}, {-12, 0}, {402, 0}, {0, 402}, {NAN, 0}, {0, INFINITY}}) {
        scene.add<Sprite>(texture)->setLocation(location);
        world.create(Transform{location}, SpriteRenderer{texture});
    }
    scene.add<Sprite>(texture)->setScale(INFINITY);
    scene.add<Sprite>(texture)->setAngle(Angle::radians(NAN));
    scene.add<Sprite>(texture)->setVisible(false);
    world.create(SpriteRenderer{texture}, Visibility{false});
    world.create(SpriteRenderer{});
    CHECK(countOf(nextFrame(app), red) == 1);
    CHECK(stats().quads == 2);
}

TEST_CASE_METHOD(Canvas, "20,000 interleaved nodes and entities with text and a button take at most three draw calls") {
    std::mt19937 random(7);
    const auto below = [&random](unsigned limit) { return static_cast<int>(random() % limit); };
    std::vector<Image> images;
    std::vector<Texture> textures;
    for (int i = 0; i < 50; ++i) {
        Image& image = images.emplace_back(Vec2i{3 + below(6), 3 + below(6)});
        std::ranges::generate(image.pixels(), [&] { return Color::hex(static_cast<std::uint32_t>(random())).bytes(); });
        textures.push_back(scene.assets().texture(image));
    }
    struct Placed {
        /// The zIndex, whether it is a node, and the creation order.
        std::tuple<int, bool, int> depth;
        Vec2i corner;
        std::size_t image;
    };
    std::vector<Placed> placed;
    for (int i = 0; i < 20'000; ++i) {
        const auto [depth, corner, image] =
            placed.emplace_back(Placed{{below(101) - 50, i % 2 == 0, i}, {below(390), 60 + below(330)}, random() % 50});
        const auto [zIndex, isNode, order] = depth;
        if (isNode) {
            const auto node = scene.add<Sprite>(textures[image]);
            node->setLocation(corner);
            node->setZIndex(zIndex);
        } else {
            world.create(Transform{corner}, SpriteRenderer{textures[image]}, ZIndex{zIndex});
        }
    }
    const auto addInterface = [](Scene& to) {
        to.add<Text>("Twenty thousand")->setLocation({150, 20});
        to.add<Button>("Button")->setLocation({10, 10});
    };
    addInterface(scene);

    App reference = drawingApp({400, 400}).use<UIManager>().build();
    addInterface(sceneOf(reference));
    Image expected = nextFrame(reference);
    REQUIRE(countOf(expected, white) > 20);
    std::ranges::sort(placed, {}, &Placed::depth);
    for (const auto& [depth, corner, index] : placed) {
        const Image& image = images[index];
        for (int pixel = 0; pixel < std::ssize(image.pixels()); ++pixel) {
            const Vec2i at{pixel % image.width(), pixel / image.width()};
            expected.at(corner.x + at.x, corner.y + at.y) = image.at(at.x, at.y);
        }
    }
    CHECK(difference(nextFrame(app), expected) == 0);
    CHECK(stats().quads > 20'000);
    CHECK(stats().drawCalls <= 3);
}

TEST_CASE_METHOD(Canvas, "drawing outside the render phase is refused") {
    const Texture texture = solid(app, {1, 1}, red);
    scene.add<Sprite>(texture);
    app.step();
    CHECK_THROWS_WITH(app.get<RenderQueue>().drawTexture(texture, {}, {1, 1}), Contains("render phase"));
    CHECK_THROWS_WITH(app.get<RenderQueue>().drawBox({}, {}, {1, 1}), Contains("render phase"));
}

TEST_CASE_METHOD(Canvas, "a crowd of sprites between boxes is drawn in its place, in three calls") {
    scene.add<RectangleShape>(Vec2(30), colors::red)->setZIndex(-1);
    world.createMany(5000, SpriteRenderer{solid(app, {20, 20}, green)});
    scene.add<RectangleShape>(Vec2(10), colors::blue);
    const Image frame = nextFrame(app);
    CHECK(std::array{frame.at(5, 5), frame.at(15, 15), frame.at(25, 25)} == std::array{blue, green, red});
    CHECK(stats().drawCalls == 3);
}

TEST_CASE_METHOD(Canvas, "a nine-slice sprite's borders can be changed") {
    const auto sprite = sceneOf(app).add<NineSliceSprite>(redThenBlue(), SliceBorders{});
    sprite->setSize({100, 10});
    CHECK(nextFrame(app).at(30, 5) == red);
    sprite->setBorders({.left = 12});
    CHECK(nextFrame(app).at(30, 5) == blue);
}

TEST_CASE_METHOD(Canvas, "a pie sprite's slice can be changed") {
    const auto sprite = sceneOf(app).add<PieSprite>(solid(app, {20, 20}, red));
    CHECK(nextFrame(app).at(15, 5) == red);
    sprite->setSlice({.start = 0_deg, .sweep = 90_deg});
    const Image picture = nextFrame(app);
    CHECK(picture.at(15, 15) == red);
    CHECK(picture.at(15, 5) == black);
}
