#include "ecs_ui/hud.hpp"

#include <hibana/ui/core/ui_core.hpp>

using namespace test;

TEST_CASE_METHOD(Hud, "an entity widget tells its handlers and the world") {
    const Entity button = addEntityButton("click", {});
    widget(button).onHoverEnter = [this](Entity) { journal.note("enter"); };
    widget(button).onHoverExit = [this](Entity) { journal.note("exit"); };
    CHECK(clickAt({5, 5}) == "enter, click");
    REQUIRE(world.readEvents<widgets::Clicked>().size() == 1);
    CHECK(world.readEvents<widgets::Clicked>()[0].widget == button);
    CHECK(world.readEvents<widgets::HoverEntered>().size() == 1);
    CHECK(moveTo({300, 5}) == "exit");
    CHECK(world.readEvents<widgets::HoverExited>().size() == 1);
    widget(canvas).interactable = false;
    CHECK(clickAt({5, 5}).empty());
    CHECK(system.stateOf(button).disabled);
}

TEST_CASE_METHOD(Hud, "labels and bars let the pointer through, unless they listen for it") {
    const Entity label = system.createLabel(canvas, "Score", {});
    system.createProgressBar(canvas, {});
    step();
    CHECK(clickAt({5, 5}) == "game click");
    widget(label).onClick = [this](Entity) { journal.note("label"); };
    step();
    CHECK(clickAt({5, 5}) == "label");
}

TEST_CASE_METHOD(Hud, "an entity slider follows a drag anywhere, and the arrows") {
    const Entity slider = system.createSlider(canvas, {90, 0}, {220, 28});
    widget(slider).onValueChanged = [this](Entity, float value) { journal.note(concat(value)); };
    step();
    holdAt({200, 10});
    CHECK(moveTo({250, 500}) == "0.75");
    CHECK(releaseAt({900, -50}) == "1");
    CHECK(moveTo({150, 10}).empty());
    world.get<widgets::Slider>(slider) = {0, 10, 1, true};
    CHECK(clickAt({172, 10}) == "4");
    system.focus(slider);
    CHECK(press(Key::Left) == "3");
}

TEST_CASE_METHOD(Hud, "where a node and an entity overlap, one click reaches the top one") {
    addButton("node", {0, 0});
    addEntityButton("entity", {60, 0});
    CHECK(clickAt({90, 10}) == "node");
    CHECK(clickAt({150, 10}) == "entity");
    CHECK(system.hitTest({90, 10}) == Entity{});
    widget(canvas).siblingOrder = 1;
    step();
    CHECK(clickAt({90, 10}) == "entity");
}

TEST_CASE_METHOD(Hud, "the focus moves across nodes and entities") {
    addButton("node", {0, 50});
    addEntityButton("first", {0, 0});
    const Entity last = addEntityButton("last", {0, 100});
    widget(last).navigationOrder = 1;
    step();
    for (const char* name : {"first", "node", "last", "first"}) {
        press(Key::Tab);
        CHECK(press(Key::Enter) == name);
    }
    ui().setNavigation(Navigation::Nearest);
    CHECK(walk({Key::Down, Key::Down}) == "node, nothing");
    CHECK(system.focused() == last);
}

TEST_CASE_METHOD(Hud, "a modal of either kind blocks both") {
    addButton("node", {0, 0});
    const Entity opener = addEntityButton("entity", {0, 50});
    system.focus(opener);
    const auto modal = sceneOf(app).add<Modal>();
    const Entity panel = system.createPanel(canvas, RectTransform::at({1, 1}, {}, {150, 50}));
    widget(panel).visible = false;
    if (GENERATE(true, false)) {
        addButton("inside", {}, &modal->panel());
        ui().pushModal(*modal);
        modal->clickedOutside = {};
    } else {
        addEntityButton("inside", {}, panel);
        widget(panel).onCancel = [this](Entity self) { widget(self).visible = false; };
        system.pushModal(panel);
    }
    step();
    CHECK((clickAt({5, 5}) + clickAt({5, 55}) + press(Key::Tab)).empty());
    CHECK(press(Key::Enter) == "inside");
    CHECK(press(Key::Escape).empty());
    CHECK(press(Key::Enter) == "entity");
    CHECK(clickAt({5, 5}) == "node");
}

TEST_CASE_METHOD(Hud, "an entity modal is on top while it is open") {
    const Entity menu = system.createPanel(canvas);
    const Entity cover = system.createPanel(system.createCanvas());
    system.pushModal(menu);
    step();
    CHECK(world.get<Placement>(menu).key > world.get<Placement>(cover).key);
    ui().popModal();
    step();
    CHECK(system.hitTest({5, 5}) == cover);
    widget(canvas).visible = false;
    CHECK_THROWS_WITH(system.pushModal(menu), Contains("ancestor is hidden"));
}

TEST_CASE_METHOD(Hud, "a handler may destroy its own entity, replace itself or change the scene") {
    const Entity button = addEntityButton("", {});
    const std::string captured(100, 'x');
    SECTION("destroy") {
        widget(button).onClick = [this, captured](Entity) {
            world.destroy(canvas);
            journal.note(captured);
        };
        CHECK(clickAt({5, 5}) == captured);
        CHECK(clickAt({5, 5}) == "game click");
    }
    SECTION("replace") {
        widget(button).onClick = [this, captured, count = 0](Entity self) mutable {
            if (++count == 2) {
                widget(self).onClick = nullptr;
            }
            journal.note(captured);
        };
        CHECK(clickAt({5, 5}) == captured);
        CHECK(clickAt({5, 5}) == captured);
        CHECK(clickAt({5, 5}).empty());
    }
    SECTION("copy") {
        widget(button).onClick = [this](Entity self) {
            world.create(widget(self), widgets::Panel{}, Parent{canvas});
            journal.note("split");
        };
        clickAt({5, 5});
        CHECK(clickAt({300, 300}) == "split");
    }
    SECTION("change") {
        widget(button).onClick = [this](Entity) { app.get<Scenes>().load<Bystander>(); };
        CHECK(clickAt({5, 5}).empty());
        CHECK(clickAt({5, 5}) == "game click");
    }
}

TEST_CASE_METHOD(Hud, "while the game is paused, each widget has one region, where it was last drawn") {
    const auto node = addButton("node", {0, 0});
    const Entity entity = addEntityButton("entity", {0, 100});
    const RegionList& regions = world.services().get<UICore>().regions();
    const std::size_t count = regions.all().size();
    app.get<Stepper>().setPaused(true);
    app.step(5);
    node->setLocation({200, 0});
    app.step(5);
    CHECK(regions.all().size() == count);
    CHECK_FALSE(ui().hitTest({10, 10}));
    CHECK(ui().hitTest({210, 10}) == node);
    CHECK(system.hitTest({10, 110}) == entity);
}
