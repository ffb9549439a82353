#include "ui/screen.hpp"

using namespace test;

TEST_CASE_METHOD(Screen, "one click reaches the top widget, and not the game") {
    const auto under = addButton("under", {0, 0});
    const auto over = addButton("over", {60, 0});
    CHECK(clickAt({100, 10}) == "over");
    CHECK(clickAt({10, 10}) == "under");
    CHECK(clickAt({300, 100}) == "game click");
    CHECK_FALSE(over->state().focused);
    under->setZIndex(1);
    app.step();
    CHECK(clickAt({100, 10}) == "under");
    under->setInteractable(false);
    CHECK(clickAt({100, 10}).empty());
    under->setVisible(false);
    app.step();
    CHECK(clickAt({100, 10}) == "over");
}

TEST_CASE_METHOD(Screen, "a press that is called off is no click") {
    const auto button = addButton("A", {0, 0});
    addButton("B", {0, 100});
    holdAt({10, 10});
    CHECK(button->state() == WidgetState{.hovered = true, .pressed = true});
    SECTION("by releasing elsewhere") { CHECK(releaseAt({10, 110}).empty()); }
    SECTION("by losing the window's focus") {
        app.inject(FocusEvent{false});
        CHECK(releaseAt({10, 10}).empty());
    }
    SECTION("by covering the scene") {
        app.get<Scenes>().push<Scene>();
        app.get<Scenes>().pop();
        app.step();
        CHECK(releaseAt({10, 10}).empty());
    }
    CHECK_FALSE(button->state().pressed);
}

TEST_CASE_METHOD(Screen, "hit testing follows rotation and the camera") {
    const auto button = addButton("A", {0, 0});
    sceneOf(app).camera().setCenter({60, 90});
    app.step();
    CHECK(clickAt({10, 10}) == "A");
    const auto carrier = sceneOf(app).add<Container>();
    carrier->setAngle(90_deg);
    button->setParent(*carrier);
    app.step();
    CHECK(clickAt({10, 10}) == "game click");
    CHECK(clickAt({120, 220}) == "A");
}

TEST_CASE_METHOD(Screen, "keys go to the game until a widget has the focus") {
    const auto a = addButton("A", {0, 0});
    CHECK(press(Key::Enter) == "game key");
    CHECK(press(Key::Down) == "game key");
    press(Key::Tab);
    CHECK(press(Key::Enter) == "A");
    CHECK(press(Key::Down) == "game key");
    app.get<InputMap>().fire("Submit");
    CHECK(step() == "A");
    app.inject(KeyEvent{Key::Enter, true});
    app.inject(KeyEvent{Key::Enter, true, true});
    CHECK(step() == "A");
    a->setVisible(false);
    CHECK(press(Key::Enter) == "game key");
    CHECK_FALSE(a->state().focused);
}

TEST_CASE_METHOD(Screen, "focus moves in navigation order, and skips what cannot take it") {
    addButton("C", {0, 0})->setNavigationOrder(1);
    addButton("A", {0, 50})->focus();
    addButton("disabled", {0, 100})->setInteractable(false);
    addButton("B", {0, 150});
    const auto submitAfter = [this](Key key) {
        tap(app, key);
        return press(Key::Enter);
    };
    CHECK(submitAfter(Key::Down) == "B");
    CHECK(submitAfter(Key::Tab) == "C");
    CHECK(submitAfter(Key::Tab) == "A");
    CHECK(submitAfter(Key::Up) == "C");
    app.inject(KeyEvent{Key::LeftShift, true});
    CHECK(submitAfter(Key::Tab) == "B");
}

TEST_CASE_METHOD(Screen, "a handler may destroy its own button") {
    const auto button = addButton("A", {0, 0});
    button->focus();
    button->clicked.connect([button] { button->destroy(); });
    click(app, {10, 10});
    CHECK(clickAt({10, 10}) == "A, game click");
    CHECK(press(Key::Enter) == "game key");
}

TEST_CASE_METHOD(Screen, "a covered scene takes no input, and has its focus when it resumes") {
    struct Overlay : Scene {
        [[nodiscard]] bool isOverlay() const override { return true; }
    };
    addButton("A", {0, 0})->focus();
    app.get<Scenes>().push<Overlay>();
    app.step();
    CHECK((clickAt({10, 10}) + press(Key::Enter)).empty());
    app.get<Scenes>().pop();
    app.step();
    CHECK(press(Key::Enter) == "A");
}

TEST_CASE("a button looks different when hovered, pressed and focused") {
    App app = drawingApp().use<UIManager>().build();
    const auto button = sceneOf(app).add<Button>("A label that is longer than the default box");
    button->setLocation({10, 10});
    CHECK(button->size().x > 250);
    const Image idle = nextFrame(app);
    app.inject(MouseMoveEvent{{20, 20}});
    CHECK(nextFrame(app).at(15, 30).b > idle.at(15, 30).b);
    app.inject(MouseButtonEvent{MouseButton::Left, true});
    CHECK(nextFrame(app).at(15, 30).b < idle.at(15, 30).b);
    button->focus();
    CHECK(idle.at(7, 30) == black);
    CHECK(nextFrame(app).at(7, 30).r == 255);
}

TEST_CASE("a widget without the plugin says what to do") {
    App app = blindApp().build();
    CHECK_THROWS_WITH(sceneOf(app).add<Button>("A"), Contains("use<UIManager>()"));
}

TEST_CASE_METHOD(Screen, "a hover ends when the pointer leaves the window") {
    const auto button = addButton("A", {0, 0});
    app.inject(MouseMoveEvent{{10, 10}});
    app.step();
    CHECK(button->state().hovered);
    app.inject(MouseLeaveEvent{});
    app.step();
    CHECK_FALSE(button->state().hovered);
}

TEST_CASE("the builder can bind more keys to the UI's actions") {
    App app =
        blindApp().use<InputMap>([](InputMap& actions) { actions.bind("Submit", Key::E); }).use<UIManager>().build();
    CHECK(app.get<InputMap>().isPress(KeyEvent{Key::E, true}, "Submit"));
}

TEST_CASE_METHOD(Screen, "a button fits its label until it is given a size") {
    const auto button = addButton("Label", {0, 0});
    button->setFontSize(60);
    CHECK(button->size().y > 60);
    button->setSize({50, 50});
    button->setText("Another label");
    CHECK(button->size() == Vec2{50, 50});
}

TEST_CASE_METHOD(Screen, "isInteractable is an element's own setting, whatever its ancestors'") {
    const auto panel = place<Panel>({});
    const auto button = addButton("inside", {}, panel.get());
    panel->setInteractable(false);
    step();
    CHECK_FALSE(panel->isInteractable());
    CHECK(button->isInteractable());
    CHECK(button->state().disabled);
}
