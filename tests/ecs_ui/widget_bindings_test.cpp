#include "ecs_ui/hud.hpp"

using namespace test;

TEST_CASE("a bound bar shows the new value in the very frame that the component changed") {
    enum class Writer : std::uint8_t { System, LateSystem, Node, Scene, LateScene };
    struct Hurt {
        Writer by;
        Vitals* health = nullptr;
        void from(Writer writer) const {
            if (writer == by && health != nullptr) {
                health->current = 25;
            }
        }
    };
    struct Thorn : Node {
        explicit Thorn(Hurt& plan) : hurt(plan) {}
        void onUpdate() override { hurt.from(Writer::Node); }
        Hurt& hurt;
    };
    struct Fight : Scene {
        Fight(World& world, UISystem& ui, Hurt& plan) : hurt(plan) {
            ui.bindComponent(ui.createProgressBar(ui.createCanvas(), {}), world.create(Vitals{}), &Vitals::current);
            world.addSystem(Schedule::Update, [](Hurt& each) { each.from(Writer::System); }, {.priority = 900});
            world.addSystem(Schedule::PostUpdate, [](Hurt& each) { each.from(Writer::LateSystem); }, {.priority = 900});
            add<Thorn>();
        }
        void onUpdate() override { hurt.from(Writer::Scene); }
        void onLateUpdate() override { hurt.from(Writer::LateScene); }
        Hurt& hurt;
    };
    Hurt hurt{GENERATE(Writer::System, Writer::LateSystem, Writer::Node, Writer::Scene, Writer::LateScene)};
    App app = drawingApp({200, 20}).use<EcsUiPlugin>().useInstance(hurt).build();
    app.start<Fight>();
    const Rgba fill = widgets::ProgressBar{}.fillColor.bytes();
    CHECK(app.screenshot().at(190, 10) == fill);
    hurt.health = &app.get<EcsPlugin>().world().query<Vitals>().single();
    const Image frame = nextFrame(app);
    CHECK(frame.at(48, 10) == fill);
    CHECK(frame.at(53, 10) != fill);
}

TEST_CASE_METHOD(Hud, "a label shows a field as it is, by a format or by a function") {
    const Entity label = system.createLabel(canvas, "", {});
    const auto shown = [&] {
        app.step();
        return world.get<widgets::Label>(label).text;
    };
    system.bindComponent(label, hero, &Vitals::current);
    CHECK(shown() == "100");
    system.bindComponent(label, hero, &Vitals::share, "{:.2f} {{left}}");
    health().share = 0.126f;
    CHECK(shown() == "0.13 {left}");
    world.get<widgets::Label>(label).text = "Overwritten";
    CHECK(shown() == "0.13 {left}");
    system.bindComponent(label, hero, &Vitals::current, [](int points) { return points > 50 ? "fine" : "hurt"; });
    health().current = 3;
    CHECK(shown() == "hurt");
    system.bindComponent<Vitals>(
        label, hero, [](const Vitals& all) { return concat(all.name, " has just ", all.current, " points"); });
    CHECK(shown() == "Ada has just 3 points");
    system.bindComponent(label, hero, &Vitals::name, "Hello, {}");
    health().name = "{0:n} %s [b]";
    CHECK(shown() == "Hello, {0:n} %s [b]");
    health().name[1] = '1';
    CHECK(shown() == "Hello, {1:n} %s [b]");
    system.unbind(label);
    health().name = "Bo";
    CHECK(shown() == "Hello, {1:n} %s [b]");
}

TEST_CASE_METHOD(Hud, "sliders and checkboxes can bind both ways") {
    const Sync sync = GENERATE(Sync::OneWay, Sync::TwoWay);
    const bool back = sync == Sync::TwoWay;
    const Entity slider = system.createSlider(canvas, {0, 0}, {220, 28});
    const Entity box = system.createCheckbox(canvas, "Alive", {0, 50});
    world.get<widgets::Slider>(slider).maxValue = 1000;
    system.bindComponent(slider, hero, &Vitals::small, sync);
    system.bindComponent(box, hero, &Vitals::alive, sync);
    health().small = 7;
    step();
    CHECK(world.get<widgets::Slider>(slider).value == 7);
    clickAt({30, 10});
    CHECK(health().small == (back ? 100 : 7));
    clickAt({200, 10});
    CHECK(health().small == (back ? 255 : 7));
    CHECK(world.get<widgets::Slider>(slider).value == health().small);
    clickAt({10, 60});
    CHECK(health().alive == !back);
    CHECK(world.get<widgets::Checkbox>(box).checked == !back);
}

TEST_CASE_METHOD(Hud, "a slider that writes a whole number moves by whole numbers, and a readout of it keeps up") {
    const Entity readout = system.createLabel(canvas, "", {});
    const Entity slider = system.createSlider(canvas, {});
    world.get<widgets::Slider>(slider).maxValue = 9;
    system.bindComponent(readout, slider, &widgets::Slider::value);
    system.bindComponent(slider, hero, &Vitals::small, Sync::TwoWay);
    widget(slider).onValueChanged = [this](Entity, float value) { journal.note(concat(value)); };
    system.focus(slider);
    step();
    CHECK(press(Key::Right) == "1");
    health().small = 5;
    CHECK(step() == "5");
    CHECK(world.get<widgets::Label>(readout).text == "5");
    system.bindComponent(readout, hero, &Vitals::small, [](int) -> const char* { return nullptr; });
    CHECK(world.get<widgets::Label>(readout).text.empty());
}

TEST_CASE("a registered field can be named by component id and string") {
    Hud hud(
        blindApp().use<EcsUiPlugin>([](FieldRegistry& fields) { fields.registerField("current", &Vitals::current); }));
    UISystem& ui = hud.system;
    ui.registerField("share", &Vitals::share);
    const Entity bar = ui.createProgressBar(hud.canvas, {});
    const Entity label = ui.createLabel(hud.canvas, "", {});
    ui.bindComponent(bar, hud.hero, typeId<Vitals>(), "current");
    ui.bindComponent(label, hud.hero, typeId<Vitals>(), "share", "{:.1f}");
    CHECK_THROWS_WITH(ui.bindComponent(bar, hud.hero, typeId<Vitals>(), "curent"),
                      Contains("\"curent\"") && Contains("Vitals::current, test::Vitals::share"));
    CHECK_THROWS_WITH(ui.bindComponent(bar, hud.hero, 999'999, "x"), Contains("Vitals::current"));
    hud.health().current = 12;
    hud.step();
    CHECK(hud.world.get<widgets::ProgressBar>(bar).currentValue == 12);
    CHECK(hud.world.get<widgets::Label>(label).text == "1.0");
}

TEST_CASE_METHOD(Hud, "a binding that cannot work is refused when it is made") {
    const Entity bar = system.createProgressBar(canvas, {});
    const Entity label = system.createLabel(canvas, "", {});
    CHECK_THROWS_WITH(system.bindComponent(canvas, hero, &Vitals::current), Contains("not a living bar"));
    CHECK_THROWS_WITH(system.bindComponent(bar, canvas, &Vitals::current), Contains("has no test::Vitals"));
    CHECK_THROWS_WITH(system.bindComponent(bar, hero, &Vitals::name), Contains("only a label"));
    CHECK_THROWS_WITH(system.bindComponent(bar, hero, &Vitals::current, Sync::TwoWay), Contains("both ways"));
    CHECK_THROWS_WITH(system.bindComponent(label, hero, &Vitals::current, "{:.2f}"),
                      Contains("\"{:.2f}\" does not fit"));
}

TEST_CASE_METHOD(Hud, "a destroyed target or a removed component ends the binding quietly") {
    const Entity bar = system.createProgressBar(canvas, {});
    system.bindComponent(bar, hero, &Vitals::current);
    const bool destroys = GENERATE(true, false);
    destroys ? world.destroy(hero) : static_cast<void>(world.remove<Vitals>(hero));
    step();
    world.add(destroys ? world.create() : hero, Vitals{1});
    step();
    CHECK(world.get<widgets::ProgressBar>(bar).currentValue == 100);
}

TEST_CASE_METHOD(Hud, "a bar tells of each new value once, and what its handler does shows in that frame") {
    const Entity bar = system.createProgressBar(canvas, {});
    const Entity warning = system.createLabel(canvas, "", {});
    system.bindComponent(bar, hero, &Vitals::share);
    system.bindComponent(warning, hero, &Vitals::share);
    widget(warning).visible = false;
    widget(bar).onValueChanged = [&](Entity entity, float value) {
        journal.note(concat(entity == bar, " ", value));
        widget(warning).visible = true;
    };
    CHECK(step().empty());
    health().share = 0.5f;
    CHECK(step() == "true 0.5");
    CHECK(world.get<widgets::Label>(warning).text == "0.5");
    REQUIRE(world.readEvents<widgets::ValueChanged>().size() == 1);
    CHECK(world.readEvents<widgets::ValueChanged>()[0].value == 0.5f);
    health().share = std::nanf("");
    CHECK_FALSE(step().empty());
    CHECK(step().empty());
}
