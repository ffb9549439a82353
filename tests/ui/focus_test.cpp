#include "ui/screen.hpp"

using namespace test;

namespace {

struct Dialog : Screen {
    Dialog() {
        const auto row = modal->add<Row>();
        ok = addButton("OK", {}, row.get());
        addButton("Cancel", {}, row.get());
        opener->clicked.connect([this] { modal->open(); });
        modal->closed.connect([this] { journal.note("closed"); });
        opener->focus();
    }

    NodeRef<Button> other = addButton("A", {0, 0});
    NodeRef<Button> opener = addButton("B", {0, 50});
    NodeRef<Modal> modal = sceneOf(app).add<Modal>();
    NodeRef<Button> ok;
};

} // namespace

TEST_CASE_METHOD(Dialog, "the focus stays in a modal, and comes back afterwards") {
    CHECK(send(KeyEvent{Key::Enter, true}) == "B");
    CHECK(send(KeyEvent{Key::Enter, true, true}).empty());
    CHECK(send(KeyEvent{Key::Enter, false}).empty());
    CHECK(focusedName() == "OK");
    CHECK(walk({Key::Tab, Key::Tab, Key::Tab}) == "Cancel, OK, Cancel");
    CHECK(walk({Key::Up, Key::Down, Key::Right, Key::Left, Key::Left}) == "Cancel, Cancel, Cancel, OK, OK");
    other->focus();
    CHECK(focusedName() == "OK");
    SECTION("to where it was") {
        CHECK(press(Key::Escape) == "closed");
        CHECK(focusedName() == "B");
    }
    SECTION("or to a living control") {
        opener->destroy();
        ui().popModal();
        CHECK(step() == "closed");
        CHECK(focusedName() == "A");
    }
    CHECK_FALSE(modal->isVisible());
}

TEST_CASE_METHOD(Dialog, "only the top modal gets input, and none reaches the game") {
    modal->setDismissible(false);
    modal->clickedOutside.connect([this] { journal.note("outside"); });
    press(Key::Enter);
    CHECK(clickOn(*other) == "outside");
    CHECK(clickAt(modal->panel().bounds().location + 5.f).empty());
    CHECK((press(Key::Q) + press(Key::Escape) + send(TextEvent{"q"}) + send(MouseWheelEvent{{0, 1}})).empty());
    send(GamepadAxisEvent{0, GamepadAxis::RightX, 0.4f});
    CHECK(app.get<Gamepads>()[0].axis(GamepadAxis::RightX) == 0);

    const auto upper = place<Panel>({0, 500});
    addButton("upper", {}, upper.get());
    ui().pushModal(*upper);
    step();
    CHECK(ui().modalCount() == 2);
    CHECK(clickOn(*ok).empty());
    CHECK(press(Key::Enter) == "upper");
    SECTION("until it is popped") {
        ui().popModal();
        CHECK(press(Key::Enter) == "OK");
    }
    SECTION("or hidden") {
        upper->setVisible(false);
        CHECK(press(Key::Enter) == "OK");
    }
    SECTION("or destroyed") {
        upper->destroy();
        CHECK(press(Key::Enter) == "OK");
    }
}

TEST_CASE_METHOD(Dialog, "modals may close out of order, and the last opened draws on top") {
    const auto second = sceneOf(app).add<Modal>();
    addButton("second", {}, &second->panel());
    second->open();
    step();
    modal->open();
    step();
    CHECK(modal->zIndex() > second->zIndex());
    second->close();
    CHECK(focusedName() == "OK");
    CHECK(clickAt({1, 1}) == "closed");
    CHECK(focusedName() == "B");
}

TEST_CASE_METHOD(Dialog, "a handler may close its modal, destroy it or change the scene") {
    press(Key::Enter);
    const auto clickThenEnter = [this](auto handler) {
        ok->clicked.connect(handler);
        click(app, ok->bounds().center());
        app.step();
        return press(Key::Enter);
    };
    SECTION("close") {
        CHECK(clickThenEnter([this] { modal->close(); }) == "OK, closed, B");
    }
    SECTION("destroy") {
        opener->clicked = {};
        opener->clicked.connect([this] { journal.note("B"); });
        CHECK(clickThenEnter([this] { modal->destroy(); }) == "OK, B");
    }
    SECTION("change") {
        CHECK(clickThenEnter([this] { app.get<Scenes>().load<Bystander>(); }) == "OK, game key");
    }
}

TEST_CASE_METHOD(Dialog, "a stick that is held through a modal counts again when that closes") {
    send(GamepadAxisEvent{0, GamepadAxis::RightX, 0.9f});
    modal->open();
    send(GamepadAxisEvent{0, GamepadAxis::RightX, 1});
    CHECK(app.get<Gamepads>()[0].axis(GamepadAxis::RightX) == 0);
    modal->close();
    step();
    CHECK(app.get<Gamepads>()[0].axis(GamepadAxis::RightX) == 1);
}

TEST_CASE_METHOD(Dialog, "a modal closes a dropdown's list, and gives the focus back near a widget that has gone") {
    const auto list = place<FocusGroup>({200, 0});
    const auto fill = [&] {
        list->destroyChildren();
        for (int row = 0; row < 3; ++row) {
            addButton(concat(row), {0, 50 * row}, list.get());
        }
    };
    fill();
    list->find<Button>("2")->focus();
    step();
    const auto dropdown = place<Dropdown>({0, 400}, Options{"One"});
    dropdown->open();
    modal->open();
    step();
    CHECK_FALSE(dropdown->isOpen());
    fill();
    modal->close();
    step();
    CHECK(focusedName() == "2");
}

TEST_CASE_METHOD(Screen, "the player can drop a focus that Tab started, and not one that the game gave") {
    const auto button = addButton("A", {});
    press(Key::Tab);
    CHECK(press(Key::Escape) == "game escape");
    CHECK(focusedName() == "nothing");
    press(Key::Tab);
    clickAt({300, 300});
    CHECK(focusedName() == "nothing");
    button->focus();
    press(Key::Escape);
    clickAt({300, 300});
    CHECK(focusedName() == "A");
}

TEST_CASE_METHOD(Screen, "a stretching column wraps to its scroll view") {
    const auto view = place<ScrollView>({}, Layout{.alignX = Alignment::Stretch});
    view->setSize({100, 400});
    const auto label = view->add<Label>("A line of chat that is much wider than the view");
    label->setWrapping(true);
    step();
    CHECK(label->size().x == 100);
    CHECK(view->range() == Vec2{});
}

TEST_CASE_METHOD(Screen, "a scroll view keeps the focused row in view, and the focus in it") {
    ui().setNavigation(GENERATE(Navigation::InOrder, Navigation::Nearest));
    addButton("above", {0, 60});
    const auto view = place<ScrollView>({0, 100}, Layout{.gap = {}});
    view->setSize({200, 100});
    for (int row = 0; row < 10; ++row) {
        addButton(concat(row), {}, &view->content());
    }
    view->find<Button>("0")->focus();
    CHECK(walk({Key::Down, Key::Down, Key::Down, Key::Down}) == "1, 2, 3, 4");
    CHECK(view->offset().y == 100);
    CHECK(walk({Key::Up, Key::Up, Key::Up}) == "3, 2, 1");
    CHECK(view->offset().y == 40);
    CHECK(walk({Key::Up, Key::Up}) == "0, above");
}

TEST_CASE_METHOD(Screen, "the arrows can go to the nearest widget") {
    ui().setNavigation(Navigation::Nearest);
    addButton("far right", {270, 5});
    addButton("below right", {125, 60});
    addButton("below", {0, 200});
    addButton("start", {0, 0})->focus();
    CHECK(walk({Key::Right, Key::Left, Key::Left, Key::Up}) == "far right, start, start, start");
    CHECK(walk({Key::Down, Key::Down}) == "below right, below");
    CHECK(press(Key::Down) == "game key");
}

TEST_CASE_METHOD(Screen, "a focus group keeps the focus, and may ask for it") {
    addButton("outside", {200, 0});
    const auto group = place<FocusGroup>({});
    group->setLayout(Layout{});
    for (const char* name : {"A", "B", "C", "D"}) {
        addButton(name, {}, group.get());
    }
    CHECK(focusedName() == "nothing");
    group->setAutoFocus(true);
    step();
    CHECK(walk({Key::Up, Key::Tab, Key::Down, Key::Down}) == "D, A, B, C");
    ui().focused()->destroy();
    step();
    CHECK(focusedName() == "D");
    ui().clearFocus();
    step();
    CHECK(focusedName() == "nothing");
    press(GamepadButton::DpadDown);
    CHECK(focusedName() == "A");
    group->setVisible(false);
    CHECK(press(Key::Down) == "game key");
}

TEST_CASE_METHOD(Screen, "a held move repeats at the same pace on every device") {
    const auto column = place<Column>({});
    for (int row = 0; row < 12; ++row) {
        addButton(concat(row), {}, column.get());
    }
    column->find<Button>("0")->focus();
    const auto [hold, release] = GENERATE(
        std::pair<Event, Event>(KeyEvent{Key::Down, true}, KeyEvent{Key::Down, false}),
        std::pair<Event, Event>(GamepadAxisEvent{0, GamepadAxis::LeftY, 1}, GamepadAxisEvent{0, GamepadAxis::LeftY, 0}),
        std::pair<Event, Event>(GamepadButtonEvent{1, GamepadButton::DpadDown, true}, GamepadConnectionEvent{1, false}),
        std::pair<Event, Event>(ActionEvent{"FocusDown", true}, FocusEvent{false}));
    app.inject(hold);
    app.step(20);
    CHECK(focusedName() == "1");
    CHECK(app.get<Gamepads>()[0].stick(GamepadStick::Left) == Vec2{});
    app.step(18);
    CHECK(focusedName() == "4");
    app.inject(release);
    app.step(60);
    CHECK(focusedName() == "4");
}

TEST_CASE_METHOD(Screen, "the UI's bindings can be changed") {
    addButton("A", {})->focus();
    app.get<InputMap>().setBindings("Submit", {Key::Q});
    CHECK(press(Key::Q) == "A");
    CHECK(press(Key::Enter) == "game key");
}

TEST_CASE_METHOD(Screen, "a widget keeps the focus while the window has no area") {
    addButton("A", {})->focus();
    send(ResizeEvent{{0, 0}});
    step();
    send(ResizeEvent{{400, 600}});
    CHECK(press(Key::Enter) == "A");
}

TEST_CASE_METHOD(Screen, "a group's requests for the focus do not pile up under an overlay") {
    struct Veil : Scene {
        [[nodiscard]] bool isOverlay() const override { return true; }
    };
    struct Questioned : FocusGroup {
        void describe(WidgetInfo& /*info*/) const override { ++questions; }
        mutable int questions = 0;
    };
    const auto group = place<Questioned>({});
    addButton("inside", {}, group.get());
    group->setAutoFocus(true);
    app.get<Scenes>().push<Veil>();
    app.step(100);
    group->questions = 0;
    app.get<Scenes>().pop();
    step();
    CHECK(group->questions < 50);
    CHECK(focusedName() == "inside");
}
