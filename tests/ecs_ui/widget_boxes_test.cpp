#include "ecs_ui/hud.hpp"

using namespace test;
using widgets::Origin;

TEST_CASE_METHOD(Hud, "the UI system is one of the world's, and makes widgets with their corner at the position") {
    CHECK(std::ranges::count_if(world.systems(),
                                [](const SystemInfo& each) { return each.name == "UI" && each.priority == 500; }) == 1);
    CHECK(&world.addSystem<UISystem>() == &system);
    const Entity button = system.createButton(canvas, "Go", {10, 20});
    const Entity bar = system.createProgressBar(system.createCanvas(Origin::BottomLeft), {10, 20});
    const Entity label = system.createLabel(canvas, "one two", {30, 90});
    step();
    CHECK(system.bounds(button) == Rect{{10, 20}, {120, 40}});
    CHECK(system.bounds(bar) == Rect{{10, 560}, {200, 20}});
    const Entity sized = system.createPanel(canvas, {.size = {40, 6}});
    step();
    CHECK(system.bounds(sized) == Rect{{180, 297}, {40, 6}});
    const Rect line = system.bounds(label);
    CHECK(line.location == Vec2{30, 90});
    world.get<widgets::Label>(label).wordWrap = true;
    world.get<RectTransform>(label).size.x = line.size.x - 5;
    step();
    CHECK(system.bounds(label).size.y == Approx(2 * line.size.y).margin(1));
}

TEST_CASE_METHOD(Hud, "hit testing is right through nested anchors and transforms, from both origins, after a resize") {
    const Origin origin = GENERATE(Origin::TopLeft, Origin::BottomLeft);
    world.get<widgets::Canvas>(canvas).origin = origin;
    const Entity half = system.createPanel(canvas, {.anchorMin = {0.5f, 0}, .anchorMax = {1, 0.5f}});
    const Entity corner = system.createPanel(half, RectTransform::at({1, 1}, {-10, -20}, {40, 30}));
    for (const Vec2 screen : {Vec2{400, 600}, Vec2{800, 400}}) {
        const auto at = [&](Vec2 point) {
            return system.hitTest({point.x, origin == Origin::TopLeft ? point.y : screen.y - point.y});
        };
        world.remove<Transform>(half);
        send(ResizeEvent{screen});
        const Vec2 end{screen.x - 10, screen.y / 2 - 20};
        CHECK(at(end - 1.f) == corner);
        CHECK(at(end - Vec2{39, 29}) == corner);
        CHECK(at(end + Vec2{1, -1}) == half);
        CHECK(at(end - Vec2{1, 31}) == half);
        CHECK(at({screen.x / 2 - 1, 5}) == Entity{});

        world.add(half, Transform{.location = {-100, 0}, .angle = 180_deg, .scale = {0.5f, 0.5f}});
        step();
        const Vec2 middle = screen * Vec2{0.75f, 0.25f};
        const auto turned = [&](Vec2 point) { return middle - (point - middle) / 2.f - Vec2{100, 0}; };
        CHECK(at(turned(end - 2.f)) == corner);
        CHECK(at(turned(end + 2.f)) == half);
        CHECK(at(end - 1.f) == Entity{});
    }
}

TEST_CASE_METHOD(DrawnHud, "widgets and sprites can be each other's children") {
    const Entity ship = world.create(Transform{.location = {150, 50}});
    const Entity tag = system.createButton(ship, "", {0, 0}, {20, 20});
    const Entity slot = system.createPanel(canvas, RectTransform::at({0, 1}, {}, {30, 30}));
    world.create(SpriteRenderer{solid(app, {4, 4}, red)}, Transform{.location = {10, 10}}, Parent{slot});
    sceneOf(app).camera().setCenter({150, 50});
    CHECK(nextFrame(app).at(11, 81) == red);
    CHECK(system.hitTest({110, 60}) == tag);
    world.add(slot, Trim{{{}, {12, 30}}});
    CHECK(nextFrame(app).at(13, 81) != red);
    CHECK(system.hitTest({11, 81}) == slot);
    CHECK(system.hitTest({13, 81}) == Entity{});
}

TEST_CASE_METHOD(DrawnHud, "sibling order decides what is drawn and hit on top") {
    const Entity first = system.createPanel(canvas);
    const Entity second = world.create(widgets::Panel{}, widgets::Style{.background = colors::blue}, Parent{canvas});
    world.get<widgets::Style>(first).background = colors::red;
    CHECK(nextFrame(app).at(50, 50) == blue);
    CHECK(system.hitTest({50, 50}) == second);
    widget(first).siblingOrder = 1;
    CHECK(nextFrame(app).at(50, 50) == red);
    CHECK(system.hitTest({50, 50}) == first);
}

TEST_CASE_METHOD(DrawnHud, "a hidden tree gets no layout, binding, input or drawing, and is right when it reappears") {
    const Entity menu = world.create(RectTransform{}, Parent{canvas});
    const Entity between = GENERATE(true, false) ? world.create(Parent{menu}) : menu;
    const Entity button = addEntityButton("A", {0, 40}, between);
    const Entity bar = system.createProgressBar(between, {});
    int reads = 0;
    system.bindComponent(bar, hero, &Vitals::current, [&reads](int points) { return ++reads, points; });
    system.focus(button);
    step();

    widget(menu).visible = false;
    reads = 0;
    health().current = 10;
    world.get<RectTransform>(button).offset.x = 60;
    CHECK(clickAt({10, 50}) == "game click");
    CHECK(press(Key::Enter) == "game key");
    CHECK(reads == 0);
    CHECK(system.bounds(button).location.x == 0);
    CHECK(app.get<Renderer>().stats().quads == 0);

    widget(menu).visible = true;
    const Image frame = nextFrame(app);
    CHECK(frame.at(15, 10) == widgets::ProgressBar{}.fillColor.bytes());
    CHECK(frame.at(30, 10) != frame.at(15, 10));
    CHECK(frame.at(170, 50) == widgets::Button{}.idleColor.bytes());
    CHECK(system.hitTest({170, 50}) == button);
}

TEST_CASE_METHOD(DrawnHud, "an entity button has its three greys") {
    addEntityButton("", {});
    CHECK(nextFrame(app).at(20, 20) == Rgba{51, 51, 51, 255});
    moveTo({5, 5});
    CHECK(app.screenshot().at(20, 20) == Rgba{89, 89, 89, 255});
    holdAt({5, 5});
    CHECK(app.screenshot().at(20, 20) == Rgba{26, 26, 26, 255});
}

TEST_CASE_METHOD(Hud, "very deep trees and numbers that make no sense do no harm") {
    Entity last = canvas;
    for (int depth = 0; depth < 10'000; ++depth) {
        last = system.createPanel(last);
    }
    const float nan = std::nanf("");
    const Entity slider = system.createSlider(canvas, {nan, 0}, {-1, nan});
    world.get<widgets::Slider>(slider) = {5, -5, nan, true};
    system.focus(slider);
    press(Key::Right);
    CHECK(system.hitTest({5, 5}) == last);
    const Entity label = system.createLabel(canvas, "Text", {});
    world.get<widgets::Style>(label).fontSize = -1;
    CHECK_THROWS_WITH(app.step(), Contains(toString(label)));
    world.destroy(canvas);
    step();
    CHECK(world.size() == 1);
}
