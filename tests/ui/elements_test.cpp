#include "ui/screen.hpp"

using namespace test;

namespace {

struct Restyles : UIStyle<Button> {
    void apply(Button& button, WidgetState state) override {
        ++count;
        button.look().body.box = {state.hovered ? colors::green : colors::red};
    }
    int count = 0;
};

struct DrawnScreen : Screen {
    DrawnScreen() : Screen(drawingApp()) {}
};

} // namespace

TEST_CASE_METHOD(Screen, "a checkbox tells only of the player's changes") {
    const auto box = place<Checkbox>({}, "Music");
    box->changed.connect([this](bool on) { journal.note(concat(on)); });
    box->setChecked(true);
    CHECK(step().empty());
    CHECK(clickAt({box->size().x - 5, 10}) == "false");
    box->focus();
    CHECK(press(Key::Space) == "true");
    CHECK(box->isChecked());
}

TEST_CASE_METHOD(Screen, "a slider keeps to its range and its steps") {
    const auto slider = place<Slider>({}, ValueRange{1, 8, 3}, 100.f);
    slider->changed.connect([this](float value) { journal.note(concat(value)); });
    slider->focus();
    CHECK(slider->value() == 8);
    for (const Key key : {Key::Right, Key::Left, Key::Left, Key::Left, Key::Left, Key::Right, Key::Right, Key::Right}) {
        tap(app, key);
    }
    CHECK(step() == "7, 4, 1, 4, 7, 8");
    CHECK(clickAt({100, 10}) == "4");
    slider->setValue(std::nanf(""));
    CHECK(slider->value() == 1);
    slider->setRange({});
    slider->setValue(0);
    for (int i = 0; i < 10; ++i) {
        press(GamepadButton::DpadRight);
    }
    CHECK(slider->value() == 0.5f);
    CHECK_THROWS_WITH(slider->setRange({2, 1}), Contains("2, 1 and 0"));
}

TEST_CASE_METHOD(Screen, "a radio group has one option selected") {
    const auto group = place<RadioGroup>({}, Options{"A", "B", "C"});
    group->changed.connect([this](std::size_t index) { journal.note(concat(index)); });
    step();
    CHECK(clickOn(*group->children()[2]) == "2");
    CHECK(clickOn(*group->children()[2]).empty());
    group->focus();
    CHECK(press(Key::Up).empty());
    CHECK(press(Key::Enter) == "1");
    CHECK(group->children()[1].as<RadioButton>()->state().checked);
    CHECK_FALSE(group->children()[2].as<RadioButton>()->state().checked);
    CHECK_THROWS_WITH(group->setSelected(3), Contains("there are 3"));
}

TEST_CASE_METHOD(Screen, "a tab bar shows the page of the selected tab") {
    const auto tabs = place<TabBar>({}, Options{"One", "Two"});
    const std::array pages{addButton("first", {0, 50}), addButton("second", {0, 50})};
    tabs->setPage(0, *pages[0]);
    tabs->setPage(1, *pages[1]);
    tabs->focus();
    step();
    CHECK(clickAt({10, 60}) == "first");
    press(Key::Right);
    press(Key::Right);
    CHECK(clickAt({10, 60}) == "second");
    press(Key::Enter);
    CHECK(tabs->selected() == 0);
    clickOn(*tabs->children()[1]);
    CHECK(walk({Key::Down}) == "second");
}

TEST_CASE_METHOD(Screen, "a dropdown's list is over everything, on the screen, and has all the input") {
    const int top = GENERATE(0, 550);
    const bool destroys = GENERATE(true, false);
    const auto clip = place<TrimContainer>({300, top}, Vec2{100, 40});
    Options options;
    for (int i = 0; i < 50; ++i) {
        options.push_back(concat("Option ", i));
    }
    const auto dropdown = clip->add<Dropdown>(options);
    dropdown->setName("dropdown");
    dropdown->setSelected(30);
    dropdown->changed.connect([this](std::size_t index) { journal.note(concat(index)); });
    addButton("cover", {200, 40})->setSize({200, 500});
    dropdown->focus();
    press(Key::Enter);
    REQUIRE(dropdown->isOpen());
    const Rect item = ui().focused()->bounds();
    CHECK(Rect{{0, 40}, {400, 510}}.intersected(item) == item);
    SECTION("until an option is clicked") {
        press(Key::Up);
        CHECK(clickOn(*ui().focused()) == "29");
    }
    SECTION("or submitted") {
        press(GamepadButton::DpadDown);
        CHECK(press(GamepadButton::South) == "31");
    }
    SECTION("or it is cancelled") { CHECK(press(Key::Escape).empty()); }
    SECTION("or the click is outside") { CHECK(clickAt({210, 300}).empty()); }
    SECTION("or it is popped") { CHECK_NOTHROW(ui().popModal()); }
    SECTION("or the options change") { CHECK_NOTHROW(dropdown->setOptions({"New"})); }
    CHECK_FALSE(dropdown->isOpen());
    CHECK(focusedName() == "dropdown");
    press(Key::Enter);
    destroys ? clip->destroy() : clip->setVisible(false);
    step();
    CHECK(clickAt({380, 300}) == "cover");
}

TEST_CASE_METHOD(Screen, "an open list goes with a dropdown that has its own onDestroy") {
    struct Picker : Dropdown {
        Picker() : Dropdown(Options{"A", "B"}) {}
        void onDestroy() override {}
    };
    const auto picker = place<Picker>({});
    picker->open();
    step();
    REQUIRE(ui().modalCount() == 1);
    picker->destroy();
    SECTION("by itself") { CHECK_NOTHROW(step()); }
    SECTION("or when it is cancelled first") { CHECK_NOTHROW(press(Key::Escape)); }
    CHECK(ui().modalCount() == 0);
    CHECK(sceneOf(app).root().children().empty());
}

TEST_CASE_METHOD(DrawnScreen, "a style is applied when the state, the size or the style changes, and not otherwise") {
    const auto style = std::make_shared<Restyles>();
    const auto column = place<Column>({});
    const auto button = addButton("", {}, column.get());
    const auto applied = [&] {
        app.step(5);
        return std::exchange(style->count, 0);
    };
    button->setStyle(style);
    CHECK(applied() == 1);
    CHECK(app.screenshot().at(10, 10) == red);
    column->move({1, 1});
    CHECK(applied() == 0);
    app.inject(MouseMoveEvent{{10, 10}});
    CHECK(nextFrame(app).at(10, 10) == green);
    CHECK(applied() == 1);
    column->setSize({200, 0});
    CHECK(applied() == 1);
    button->setStyle(nullptr);
    CHECK(applied() == 0);
    CHECK(app.screenshot().at(10, 10) == Theme{}.hovered.bytes());
}

TEST_CASE_METHOD(DrawnScreen, "one theme restyles a whole tree, and those who join it") {
    const auto panel = place<Panel>({});
    const auto inside = addButton("", {}, panel->add<Container>().get());
    const auto outside = addButton("", {0, 50});
    const auto label = panel->add<Label>("Text");
    label->setLocation({200, 0});
    const float width = label->size().x;
    Theme theme;
    theme.fontSize = 32;
    theme.setStyle(std::make_shared<Restyles>());
    panel->setTheme(theme);
    CHECK(nextFrame(app).at(10, 10) == red);
    CHECK(app.screenshot().at(10, 60) == theme.control.bytes());
    CHECK(label->size().x == Approx(2 * width).margin(2));
    CHECK(panel->add<Label>("Text")->size() == label->size());
    panel->children().back()->destroy();
    outside->setParent(*panel);
    inside->parent()->setParent(sceneOf(app).root());
    ui().setTheme(Theme::light());
    CHECK(nextFrame(app).at(10, 60) == red);
    CHECK(app.screenshot().at(10, 10) == Theme::light().control.bytes());
}

TEST_CASE_METHOD(DrawnScreen, "a nine-slice button shows the user's pictures") {
    Image framed({6, 6}, red);
    framed.at(2, 2) = framed.at(3, 2) = framed.at(2, 3) = framed.at(3, 3) = green;
    const NineSliceButtonStyle::Textures textures{.idle = app.get<Assets>().texture(framed),
                                                  .pressed = solid(app, {6, 6}, blue)};
    addButton("", {})->setStyle(std::make_shared<NineSliceButtonStyle>(textures, SliceBorders::all(2)));
    CHECK(nextFrame(app).at(60, 0) == red);
    CHECK(app.screenshot().at(60, 20) == green);
    moveTo({5, 5});
    CHECK(app.screenshot().at(60, 20) == Rgba{0, 222, 0, 255});
    holdAt({5, 5});
    CHECK(app.screenshot().at(60, 20) == blue);
}

TEST_CASE_METHOD(DrawnScreen, "a progress bar fills from the left") {
    place<ProgressBar>({}, ValueRange{0, 200}, 50.f);
    const Image picture = nextFrame(app);
    CHECK(picture.at(45, 10) == Theme{}.accent.bytes());
    CHECK(picture.at(55, 10) == Theme{}.well.bytes());
}

TEST_CASE_METHOD(DrawnScreen, "every element that can have the focus shows a ring, and all share one draw call") {
    const auto row = place<Grid>({10, 10}, Layout{.columns = 2});
    const std::array<NodeRef<UIElement>, 6> elements{row->add<Button>("A"),    row->add<Checkbox>("B"),
                                                     row->add<TextInput>("C"), row->add<TabBar>(Options{"D"}),
                                                     row->add<Slider>(),       row->add<RadioGroup>(Options{"E"})};
    CHECK(countOf(nextFrame(app), Theme{}.ring.bytes()) == 0);
    for (const NodeRef<UIElement>& element : elements) {
        element->focus();
        CHECK(countOf(nextFrame(app), Theme{}.ring.bytes()) > 100);
        CHECK(app.get<Renderer>().stats().drawCalls == 1);
    }
}
