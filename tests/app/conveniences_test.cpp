#include "ui/screen.hpp"

using namespace test;

TEST_CASE("a start function can choose the first scene from the arguments") {
    struct Secret : Scene {};
    constexpr std::array words{"game", "--secret"};
    App app = App::create(2, words.data())
                  .headless(Graphics::Off)
                  .onStart([](Services& services) {
                      CHECK(!services.get<Arguments>().has("secret"));
                      if (services.get<Arguments>().has("--secret")) {
                          services.get<Scenes>().load<Secret>();
                      }
                  })
                  .build();
    CHECK(dynamic_cast<Secret*>(&sceneOf(app)) != nullptr);
}

TEST_CASE("a fade into a scene passes its arguments, and replaces the whole stack") {
    struct Stage : Scene {
        explicit Stage(std::unique_ptr<int> given) : number(*given) {}
        int number;
    };
    App app = blindApp().build();
    sceneOf(app).scenes().push<Scene>();
    app.step();
    fadeInto<Stage>(sceneOf(app), {.seconds = 0.1}, std::make_unique<int>(3));
    app.step(20);
    CHECK(app.get<Scenes>().size() == 1);
    CHECK(dynamic_cast<Stage&>(sceneOf(app)).number == 3);
}

TEST_CASE("each emitter for one burst has its own seed, and goes when it has finished") {
    App app = blindApp().build();
    const ParticleEffect puff{.bursts = {{.count = 3}}, .lifetime = 0.1f};
    const auto first = emitOnce(sceneOf(app).root(), {5, 5}, puff);
    CHECK(first->particles().effect().seed != emitOnce(sceneOf(app).root(), {}, puff)->particles().effect().seed);
    app.step(2);
    CHECK(first->particles().count() == 3);
    app.step(10);
    CHECK(sceneOf(app).root().children().empty());
}

TEST_CASE("a control that is assigned changes places with a rival's") {
    App app = blindApp().use<InputMap>().build();
    auto& actions = app.get<InputMap>();
    actions.createAction("Move", DirectionBindings::wasd(), DirectionBindings::dpad());
    actions.createAction("Dash", Key::Space);
    const std::array<ActionPart, 2> parts{{{"Move", Direction::Up}, {"Dash"}}};
    const auto shown = [&](InputDevice device) {
        return commaList(parts, [&](const ActionPart& part) {
            const std::optional<Binding> binding = actions.bindingOf(part, device);
            return binding ? actions.describe(*binding) : "-";
        });
    };
    actions.assign(parts[1], Key::W, parts);
    CHECK(shown(InputDevice::Keyboard) == "Space, W");
    actions.assign(parts[0], MouseButton::Right, parts);
    actions.assign(parts[0], MouseButton::Right, parts);
    CHECK(shown(InputDevice::Keyboard) == "Mouse Right, W");
    actions.assign(parts[1], GamepadButton::DpadUp, parts);
    CHECK(shown(InputDevice::Gamepad) == "-, Dpad Up");
}

TEST_CASE("a modal keeps keys and pad buttons alike from the game, but for the actions that it is told to pass") {
    App app = blindApp().use<UIManager>().build();
    auto& ui = app.get<UIManager>();
    app.get<InputMap>().createAction("Pause", Key::P, GamepadButton::Start);
    Journal journal;
    ui.anyFocused.connect([&](UIElement& element) { journal.note(concat("focus ", element.name())); });
    ui.anyClicked.connect([&](UIElement& element) { journal.note(concat("click ", element.name())); });
    const auto modal = sceneOf(app).add<Modal>();
    modal->add<Button>("OK")->setName("ok");
    modal->open();
    app.step(2);
    tap(app, Key::Enter);
    app.step();
    CHECK(journal.take() == "focus ok, click ok");

    const bool passes = GENERATE(false, true);
    if (passes) {
        ui.passThroughModals("Pause");
    }
    app.inject(GENERATE(Event(KeyEvent{Key::P, true}), Event(GamepadButtonEvent{0, GamepadButton::Start, true})));
    app.step();
    CHECK(app.get<InputMap>()["Pause"].held() == passes);
}
