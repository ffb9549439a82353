#include "ui/screen.hpp"

using namespace test;

namespace {

NodeRef<Panel> addBox(Node& parent, Vec2 size, float growth = 0) {
    const auto box = parent.add<Panel>();
    box->setSize(size);
    box->setGrowth(growth);
    return box;
}

} // namespace

TEST_CASE_METHOD(Screen, "anchors follow the parent and the screen in the frame of a resize") {
    const auto frame = place<Container>({})->add<Panel>();
    frame->setAnchors(Anchors::fill(10));
    const auto corner = addBox(*frame, {50, 20});
    corner->setAnchors(Anchors::at({1, 1}, {-5, -5}));
    corner->setPivot({0.5f, 0.5f});
    const auto strip = addBox(*frame, {0, 30});
    strip->setAnchors(Anchors{.from = {0.5f, 0}, .to = {1, 0}});
    send(ResizeEvent{{220, 120}});
    CHECK(frame->bounds() == Rect{{10, 10}, {200, 100}});
    CHECK(corner->bounds() == Rect{{155, 85}, {50, 20}});
    CHECK(strip->bounds() == Rect{{110, 10}, {100, 30}});
    strip->setAnchors(std::nullopt);
    CHECK(strip->size() == Vec2{0, 30});
}

TEST_CASE_METHOD(Screen, "a row fits its children, aligns them and shares out what it has to spare") {
    const auto row = place<Row>(
        {}, Layout{.gap = {10, 0}, .padding = {1, 2, 3, 4}, .alignX = Alignment::End, .alignY = Alignment::Center});
    const auto a = addBox(*row, {20, 20});
    addBox(*row, {500, 500})->setVisible(false);
    const auto b = addBox(*row, {30, 40});
    step();
    CHECK(row->size() == Vec2{64, 46});
    CHECK(a->bounds() == Rect{{1, 12}, {20, 20}});
    row->setSize({164, 0});
    step();
    CHECK(b->bounds() == Rect{{131, 2}, {30, 40}});
    a->setGrowth(1);
    b->setGrowth(3);
    step();
    CHECK(a->bounds() == Rect{{1, 12}, {45, 20}});
    CHECK(b->bounds() == Rect{{56, 2}, {105, 40}});
    row->setSize({44, 0});
    step();
    CHECK(b->size().x == 15);
    b->setParent(sceneOf(app).root());
    step();
    CHECK(b->size() == Vec2{30, 40});
}

TEST_CASE_METHOD(Screen, "a grid lines up its columns and rows, and places plain nodes too") {
    const auto grid = place<Grid>({}, Layout{.columns = 2, .gap = {5, 7}});
    addBox(*grid, {10, 30});
    const auto sprite = grid->add<Sprite>(solid(app, {4, 4}, red));
    sprite->setScale(5);
    sprite->setPivot({0.5f, 0.5f});
    addBox(*grid, {40, 10});
    const auto last = addBox(*grid, {10, 10});
    addBox(*grid, {900, 900})->setAnchors(Anchors{});
    step();
    CHECK(sprite->bounds() == Rect{{45, 0}, {20, 20}});
    CHECK(last->location() == Vec2{45, 37});
    CHECK(grid->size() == Vec2{65, 47});
    grid->setLayout(std::nullopt);
    last->setLocation({1, 2});
    step();
    CHECK(last->location() == Vec2{1, 2});
}

TEST_CASE_METHOD(Screen, "a wrapping label pushes what follows it down, in the same frame and once") {
    const auto outer = place<Column>({});
    const auto label = outer->add<Column>()->add<Label>("one two three four five six");
    const float line = label->size().y;
    label->setWrapping(true);
    const auto after = addBox(*outer, {10, 10});
    outer->setSize({70, 0});
    step();
    CHECK(label->size().x == 70);
    CHECK(label->size().y > 2.5f * line);
    CHECK(after->location().y == label->size().y + 8);
    const std::uint64_t layouts = app.get<Typesetter>().layoutCount();
    app.step(3);
    CHECK(app.get<Typesetter>().layoutCount() == layouts);
}

TEST_CASE_METHOD(Screen, "a hidden container is right in the frame in which it appears") {
    const auto page = place<Container>({});
    const auto column = page->add<Column>();
    page->setVisible(false);
    addBox(*column, {10, 10});
    const auto second = addBox(*column, {10, 10});
    step();
    CHECK(second->location().y == 0);
    page->setVisible(true);
    step();
    CHECK(second->location().y == 18);
}

TEST_CASE_METHOD(Screen, "containers may nest 10,000 deep") {
    NodeRef<Node> parent = place<Column>({});
    for (int depth = 0; depth < 10'000; ++depth) {
        parent = parent->add<Column>();
    }
    const auto button = addButton("deep", {}, parent.get());
    CHECK(clickOn(*button) == "deep");
    CHECK(walk({Key::Tab}) == "deep");
    CHECK(press(Key::Escape) == "game escape");
}

TEST_CASE_METHOD(Screen, "numbers that no layout could use are refused") {
    const auto panel = place<Panel>({});
    CHECK_THROWS_WITH(panel->setLayout(Layout{.columns = 0}), Contains("at least one column"));
    CHECK_THROWS_WITH(panel->setGrowth(-1), Contains("-1"));
    CHECK(panel->layout() == nullptr);
}

TEST_CASE_METHOD(Screen, "a grid may choose its columns when it is resized") {
    struct Responsive : Grid {
        void onResize() override { setLayout(Layout{.flow = Flow::Grid, .columns = size().x > 300 ? 5 : 2}); }
    };
    const auto grid = place<Responsive>({});
    grid->setAnchors(Anchors::fill());
    NodeRef<Panel> last;
    for (int i = 0; i < 10; ++i) {
        last = addBox(*grid, {10, 10});
    }
    step();
    CHECK(last->location() == Vec2{4 * 18, 18});
    send(ResizeEvent{{200, 600}});
    CHECK(last->location() == Vec2{18, 4 * 18});
}

TEST_CASE_METHOD(Screen, "a child may end the layout that is resizing it") {
    struct Rebel : Group {
        void onResize() override { parent().as<UIElement>()->setLayout(std::nullopt); }
    };
    const auto column = place<Column>({});
    column->setSize({100, 0});
    const auto rebel = column->add<Rebel>();
    const auto after = addBox(*column, {10, 10});
    step();
    CHECK(column->layout() == nullptr);
    CHECK(rebel->size() == Vec2{});
    CHECK(after->size() == Vec2{10, 10});
}

TEST_CASE_METHOD(Screen, "removing a child lays out none of its siblings' text again") {
    const auto chat = place<Column>({});
    chat->setSize({400, 0});
    for (int line = 0; line < 10; ++line) {
        chat->add<Label>(concat("Message ", line))->setWrapping(true);
    }
    step();
    const std::uint64_t layouts = app.get<Typesetter>().layoutCount();
    chat->children().front()->destroy();
    step();
    CHECK(app.get<Typesetter>().layoutCount() == layouts);
    CHECK(chat->children().front()->location() == Vec2{});
    CHECK(chat->children().front()->size().x == 400);
}

TEST_CASE_METHOD(Screen, "a view scrolled to its end before layout gets there, though its bar makes the text taller") {
    const auto view = place<ScrollView>({}, Layout{.alignX = Alignment::Stretch});
    view->add<Label>(replaced(std::string(1000, 'i'), "i", "l "))->setWrapping(true);
    view->setOffset({0, 1e9f});
    step();
    CHECK(view->range().y > 0);
    CHECK(view->offset() == view->range());
    CHECK(view->content().location() == -view->range());
}

TEST_CASE_METHOD(Screen, "a view scrolled to its end gets there, though its bar costs a grid a column") {
    struct Responsive : Grid {
        void onResize() override { setLayout(Layout{.flow = Flow::Grid, .columns = size().x >= 280 ? 4 : 3}); }
    };
    const auto view = place<ScrollView>({}, Layout{.alignX = Alignment::Stretch});
    view->setSize({290, 200});
    const auto grid = view->add<Responsive>();
    for (int i = 0; i < 40; ++i) {
        addBox(*grid, {40, 40});
    }
    view->setOffset({0, 1e9f});
    step();
    CHECK(view->range().y == 14 * 48 - 8 - 200);
    CHECK(view->offset() == view->range());
}
