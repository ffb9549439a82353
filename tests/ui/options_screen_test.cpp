#include "../../samples/widgets/options.hpp"
#include "ui/screen.hpp"

using namespace test;

namespace {

/// The options screen of the `widgets` sample, over a scene to go back to.
struct Visit : Screen {
    Visit() : Screen(blindApp({800, 600}).use<sample::Settings>().use<InputMap>(sample::declareActions)) {
        app.get<Scenes>().push<sample::OptionsScreen>();
        step();
    }

    Node& named(std::string_view name) { return *sceneOf(app).root().find(name); }
    Node& captioned(std::string_view text) {
        std::vector<NodeRef<Node>> waiting{NodeRef<Node>(sceneOf(app).root())};
        while (!waiting.back().as<Captioned>() || waiting.back().as<Captioned>()->text() != text) {
            const std::vector<NodeRef<Node>> children = waiting.back()->children();
            waiting.pop_back();
            waiting.insert(waiting.end(), children.begin(), children.end());
            REQUIRE_FALSE(waiting.empty());
        }
        return *waiting.back();
    }
    std::string shown(std::string_view slot) { return dynamic_cast<Button&>(named(slot)).text(); }

    /// Each way of working the screen makes these changes.
    void checkSettings() {
        const auto& settings = app.get<sample::Settings>();
        CHECK(settings.volume == 70);
        CHECK(settings.language == 2);
        CHECK(settings.subtitles);
        CHECK(settings.difficulty == 2);
    }

    /// Works the whole screen with a device that has only the UI's actions. `rebind` answers "Press one…".
    void workBy(const std::function<void(char action)>& act, bool onPad, const std::function<void()>& rebind,
                std::string_view rebound) {
        const auto perform = [&act](std::string_view actions) { std::ranges::for_each(actions, act); };
        perform("v<<v!vv!v!vvv!");
        checkSettings();
        perform("^^^^^^>v");
        perform(onPad ? ">" : "");
        const std::string slot = onPad ? "Jump on the pad" : "Jump on the desk";
        REQUIRE(focusedName() == slot);
        const std::string before = shown(slot);
        perform("!");
        CHECK(shown(slot) == "Press one…");
        rebind();
        CHECK(shown(slot) == rebound);
        CHECK(focusedName() == slot);
        perform("vvvvvvv><!x");
        CHECK(shown(slot) == rebound);
        perform("!>!");
        step();
        CHECK(shown(slot) == before);
        perform("x");
        CHECK(app.get<Scenes>().size() == 1);
    }

    /// Where an action is in each list of controls below.
    static std::size_t indexOf(char action) { return std::string_view("^v<>!x").find(action); }
};

} // namespace

TEST_CASE_METHOD(Visit, "the options screen works by mouse alone") {
    const Rect volume = named("volume").bounds();
    holdAt(volume.center());
    releaseAt(volume.location + Vec2{10 + 0.7f * (volume.size.x - 20), 200});
    clickOn(named("language"));
    for (const char* caption : {"Français", "Subtitles", "Harsh", "Controls"}) {
        clickOn(captioned(caption));
    }
    checkSettings();
    moveTo(named("Jump on the desk").bounds().center());
    send(MouseWheelEvent{{0, -10}});
    clickOn(named("Move down on the desk"));
    app.inject(MouseButtonEvent{MouseButton::Right, true});
    send(MouseButtonEvent{MouseButton::Right, false});
    CHECK(shown("Move down on the desk") == "Mouse Right");
    clickOn(captioned("Reset controls"));
    clickOn(captioned("Reset"));
    CHECK(shown("Move down on the desk") == "S");
    clickOn(captioned("Back"));
    CHECK(app.get<Scenes>().size() == 1);
}

TEST_CASE_METHOD(Visit, "the options screen works by keyboard alone") {
    constexpr std::array keys{Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Escape};
    workBy([&](char action) { press(keys.at(indexOf(action))); }, false, [this] { press(Key::LeftControl, Key::Down); },
           "Ctrl+Down");
}

TEST_CASE_METHOD(Visit, "the options screen works by gamepad alone") {
    using enum GamepadButton;
    constexpr std::array buttons{DpadUp, DpadDown, DpadLeft, DpadRight, South, East};
    const auto leanDown = [this] {
        send(GamepadAxisEvent{0, GamepadAxis::LeftY, 0.9f});
        send(GamepadAxisEvent{0, GamepadAxis::LeftY, 0});
    };
    workBy([&](char action) { action == 'v' ? leanDown() : static_cast<void>(press(buttons.at(indexOf(action)))); },
           true, [this] { press(GamepadButton::East); }, "Pad B");
}

TEST_CASE_METHOD(Visit, "the options screen works by fire alone") {
    constexpr std::array names{"FocusUp", "FocusDown", "FocusLeft", "FocusRight", "Submit", "Cancel"};
    const auto fire = [this](std::string_view name) {
        app.get<InputMap>().fire(name);
        step();
    };
    workBy([&](char action) { fire(names.at(indexOf(action))); }, false, [&] { fire("FocusNext"); }, "Tab");
}
