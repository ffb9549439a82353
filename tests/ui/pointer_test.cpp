#include "ui/screen.hpp"

using namespace test;

namespace {

/// A round widget that notes what it hears.
struct Dial : UIElement {
    explicit Dial(Journal& heard) : journal(heard) { setSize({40, 40}); }

    [[nodiscard]] bool hitTest(Vec2 point) const override { return length(point - Vec2(20)) < 25; }
    void onPointerEnter(const PointerEvent& /*event*/) override { journal.note("enter"); }
    void onPointerLeave(const PointerEvent& /*event*/) override { journal.note("leave"); }
    void onPointerDown(const PointerEvent& event) override {
        journal.note(
            concat(event.button == MouseButton::Left ? "down" : "other", event.clicks, " at ", event.position.x));
    }
    void onPointerUp(const PointerEvent& event) override { journal.note(event.cancelled ? "cancelled" : "up"); }
    void onFocus() override { journal.note("focus"); }
    void onBlur() override { journal.note("blur"); }
    void onSubmit() override { journal.note("submit"); }
    void onClick() override { journal.note("click"); }
    bool onCancel() override {
        journal.note("cancel");
        return true;
    }

    Journal& journal;
};

} // namespace

TEST_CASE_METHOD(Screen, "an element hears the pointer in its own coordinates, where its hit test says") {
    const auto dial = place<Dial>({100, 100});
    dial->setScale(2);
    step();
    CHECK(clickAt({101, 101}) == "game click");
    CHECK(clickAt({96, 140}) == "enter, down1 at -2, up, click");
    CHECK(clickAt({96, 140}) == "down2 at -2, up, click");
    app.step(30);
    CHECK(send(MouseButtonEvent{MouseButton::Right, true}) == "other1 at -2");
    CHECK_FALSE(dial->state().pressed);
    CHECK(ui().hasPointer());
    CHECK(ui().hitTest({140, 140}) == dial);
    CHECK(send(MouseButtonEvent{MouseButton::Right, false}) == "up");
    holdAt({140, 140});
    CHECK(send(FocusEvent{false}) == "down1 at 20, cancelled, leave, enter");
    CHECK(moveTo({0, 0}) == "leave");
    CHECK_FALSE(ui().hasPointer());
}

TEST_CASE_METHOD(Screen, "an element hears the focus, Submit and Cancel, also that of a child") {
    const auto dial = place<Dial>({100, 100});
    const auto child = addButton("child", {50, 0}, dial.get());
    CHECK(press(Key::Escape) == "game escape");
    CHECK(press(Key::Tab) == "focus");
    CHECK(press(GamepadButton::South) == "submit, click");
    CHECK(press(Key::Tab) == "blur");
    CHECK(press(GamepadButton::East) == "cancel");
    child->setParent(sceneOf(app).root());
    CHECK(press(Key::Escape) == "game escape");
}

TEST_CASE_METHOD(Screen, "a drag keeps the pointer outside the widget and the window") {
    const auto slider = place<Slider>({90, 0});
    slider->setSize({220, 30});
    const auto other = addButton("other", {200, 480});
    holdAt({200, 10});
    CHECK(slider->value() == 0.5f);
    moveTo({250, 500});
    CHECK(slider->value() == 0.75f);
    CHECK_FALSE(other->state().hovered);
    SECTION("until the release") {
        app.inject(MouseLeaveEvent{});
        CHECK(releaseAt({900, -50}).empty());
        CHECK(slider->value() == 1);
        moveTo({150, 10});
        CHECK(slider->value() == 1);
    }
    SECTION("or until the widget is hidden") {
        slider->setVisible(false);
        moveTo({300, 10});
        slider->setVisible(true);
        step();
        releaseAt({150, 10});
        CHECK(slider->value() == 0.75f);
    }
    CHECK_FALSE(slider->state().pressed);
}

TEST_CASE_METHOD(Screen, "a click on the part of a button that is cut off reaches what lies beneath") {
    addButton("beneath", {0, 100});
    const NodeRef<Node> clip = GENERATE(true, false) ? NodeRef<Node>(place<TrimContainer>({})) : place<ScrollView>({});
    clip->setSize({100, 100});
    Node* parent = clip.as<ScrollView>() ? &clip.as<ScrollView>()->content() : clip.get();
    addButton("clipped", {0, 80}, parent)->setSize({80, 60});
    step();
    CHECK(clickAt({50, 90}) == "clipped");
    CHECK(clickAt({50, 120}) == "beneath");
}

TEST_CASE_METHOD(Screen, "labels, bars and groups let the pointer through, and panels do not") {
    const auto column = place<Column>({});
    const auto label = column->add<Label>("Score");
    const auto bar = column->add<ProgressBar>();
    const auto panel = column->add<Panel>();
    panel->setSize({50, 50});
    step();
    CHECK(clickOn(*label) == "game click");
    CHECK(clickOn(*bar) == "game click");
    CHECK(send(MouseWheelEvent{{0, 1}}) == "game wheel");
    CHECK(clickOn(*panel).empty());
    CHECK(send(MouseWheelEvent{{0, 1}}).empty());
}

TEST_CASE_METHOD(Screen, "an element that is not interactable disables its descendants") {
    const auto panel = place<Panel>({});
    const auto button = addButton("A", {}, panel->add<Container>().get());
    button->focus();
    panel->setInteractable(false);
    CHECK(clickOn(*button).empty());
    CHECK(button->state() == WidgetState{.disabled = true});
    button->parent()->setParent(sceneOf(app).root());
    step();
    CHECK(clickOn(*button) == "A");
}

TEST_CASE_METHOD(Screen, "the wheel scrolls the inner view until its end, and then the outer") {
    const auto outer = place<ScrollView>({});
    outer->setSize({300, 200});
    outer->add<Panel>()->setSize({10, 700});
    const auto inner = outer->add<ScrollView>();
    inner->setSize({200, 150});
    addButton("inside", {}, &inner->content())->setSize({100, 210});
    moveTo({50, 50});
    CHECK(inner->range() == Vec2{0, 60});
    CHECK(outer->range() == Vec2{0, 500});
    const auto turn = [&](float notches) {
        CHECK(send(MouseWheelEvent{{0, -notches}}).empty());
        return Vec2{inner->offset().y, outer->offset().y};
    };
    CHECK(turn(1) == Vec2{30, 0});
    CHECK(turn(1) == Vec2{60, 0});
    CHECK(turn(1) == Vec2{60, 30});
    CHECK(turn(0.25f) == Vec2{60, 37.5f});
}

TEST_CASE_METHOD(Screen, "a scroll bar shows when it is needed, and can be dragged") {
    const auto view = place<ScrollView>({}, Layout{.alignX = Alignment::Stretch});
    view->setSize({200, 100});
    const auto row = view->add<Panel>();
    row->setSize({0, 100});
    step();
    CHECK(row->size().x == 200);
    row->setSize({0, 400});
    view->setOffset({0, 1000});
    step();
    CHECK(row->size().x == 186);
    CHECK(view->offset() == Vec2{0, 300});
    holdAt({195, 80});
    CHECK(view->offset().y == 300);
    releaseAt({400, 30});
    CHECK(view->offset().y == 100);
    CHECK(row->bounds().location.y == -100);
    view->setLayout(Layout{});
    row->setSize({500, 50});
    step();
    CHECK(view->offset() == Vec2{});
    moveTo({50, 20});
    send(MouseWheelEvent{{0, -1}});
    CHECK(view->offset() == Vec2{30, 0});
}
