#include "input/watch.hpp"

using namespace test;

TEST_CASE_METHOD(Watch, "a key tells how long it is held and when it repeats, and the keyboard what was typed") {
    look = [this] {
        const ButtonState key = keyboard[Key::A];
        return concat(edges(key), key.repeated() ? "r" : "", std::lround(key.timeHeld() * 60), keyboard.typed());
    };
    app.get<Time>().setTimeScale(0);
    CHECK(frame({down(Key::A), TextEvent{"a"}, TextEvent{"é"}}) == "+=r0aé");
    CHECK(frame() == "=1");
    CHECK(frame({KeyEvent{Key::A, true, true}}) == "=r2");
    CHECK(frame({up(Key::A)}) == "-3");
    CHECK(frame() == "0");
}

TEST_CASE_METHOD(Watch, "the mouse tells when it enters and leaves") {
    const Mouse& mouse = app.get<Mouse>();
    look = [&] { return concat(mouse.entered() ? "in" : "", mouse.left() ? "out" : "", mouse.wheel().y); };
    CHECK(frames({MouseMoveEvent{}, MouseWheelEvent{{0, 0.25f}}, MouseLeaveEvent{}}) == "[in0], [0.25], [out0]");
}

TEST_CASE_METHOD(Watch, "losing the focus releases an action once, with or without the system's releases") {
    watchAction("Steer");
    actions.bind("Steer", Key::A, Key::D);
    frame({down(Key::D), down(Key::LeftShift)});
    CHECK(actions["Steer"].value() == 1);
    CHECK((GENERATE(true, false) ? frame({FocusEvent{false}, up(Key::D)}) : frame({FocusEvent{false}})) == "-");
    CHECK(frames({FocusEvent{true}, up(Key::D)}) == "[], []");
    CHECK(actions["Steer"].value() == 0);
    CHECK(keyboard.modifiers() == Modifiers{});
}

TEST_CASE_METHOD(Watch, "an action has one press and one release") {
    watchAction("Act");
    SECTION("while its key repeats") {
        actions.bind("Act", Key::Space);
        CHECK(frames({down(Key::Space), KeyEvent{Key::Space, true, true}, up(Key::Space)}) == "[+=], [=], [-]");
    }
    SECTION("for a tap within a frame, on any device") {
        actions.bind("Act", MouseButton::Right);
        actions.bind("Act", GamepadAxis::LeftTrigger);
        CHECK(frame({MouseButtonEvent{MouseButton::Right, true}, MouseButtonEvent{MouseButton::Right, false}}) == "+-");
        CHECK(frame({GamepadAxisEvent{0, GamepadAxis::LeftTrigger, 1},
                     GamepadAxisEvent{0, GamepadAxis::LeftTrigger, 0}}) == "+-");
    }
    SECTION("for a chord whose modifier comes up first") {
        actions.bind("Act", Modifiers::Control + Key::S);
        CHECK(frames({down(Key::RightControl), down(Key::S), up(Key::RightControl), up(Key::S)}) ==
              "[], [+=], [=], [-]");
    }
    SECTION("when its key is unbound while down") {
        actions.bind("Act", Key::W);
        CHECK(frame({down(Key::W)}) == "+=");
        look = [this] { // After the code that reads it, as an options screen would.
            const std::string before = edges(actions["Act"]);
            actions.unbind("Act", Key::W);
            return before;
        };
        CHECK(frames({MouseMoveEvent{}, MouseMoveEvent{}, up(Key::W)}) == "[=], [-], []");
    }
}

TEST_CASE_METHOD(Watch, "a chord needs exactly its modifiers, and silences the plain key") {
    actions.createAction("Save");
    actions.createAction("Crouch");
    actions.bind("Save", Modifiers::Control + Key::S);
    actions.bind("Crouch", Key::S);
    look = [this] {
        return concat(actions["Save"].pressed() ? "save" : "", actions["Crouch"].pressed() ? "crouch" : "");
    };
    CHECK(frame({down(Key::S), down(Key::LeftControl), up(Key::S)}) == "crouch");
    CHECK(frame({down(Key::S), up(Key::S)}) == "save");
    CHECK(frame({down(Key::RightAlt), down(Key::S), up(Key::S)}) == "crouch");
}

TEST_CASE_METHOD(Watch, "bindings keep their place on the keyboard, and are shown in its layout") {
    watchAction("Forward");
    actions.bind("Forward", Key::W);
    CHECK(frame({KeyLayoutEvent{{{Key::W, "z"}, {Key::Semicolon, "ö"}, {Key::Minus, "ß"}}}, down(Key::W)}) == "+=");
    Journal names;
    for (const Binding& binding :
         std::vector<Binding>{Key::W, Key::Semicolon, Key::Minus, Key::Slash, Key::Digit1, Key::F11, Key::Keypad1,
                              (Modifiers::Shift | Modifiers::Control) + Key::PageUp, MouseButton::Back,
                              GamepadButton::North, GamepadButton::Start, GamepadButton::LeftStickUp}) {
        names.note(actions.describe(binding));
    }
    CHECK(names.take() ==
          "Z, Ö, ß, /, 1, F11, Keypad 1, Ctrl+Shift+Page Up, Mouse Back, Pad Y, Pad Start, Left Stick Up");
}

TEST_CASE_METHOD(Watch, "an action with two axes takes keys and a stick, and is never longer than one") {
    actions.createAction("Move");
    actions.bind("Move", {.left = Key::A, .right = Key::D, .up = Key::W, .down = Key::S});
    actions.bind("Move", GamepadStick::Left);
    frame({GamepadAxisEvent{0, GamepadAxis::LeftY, -0.4f}});
    CHECK(length(actions["Move"].vector() - Vec2{0, -0.25f}) < 1e-5f);
    CHECK_FALSE(actions["Move"].held());
    frame({down(Key::W), down(Key::A)});
    CHECK(length(actions["Move"].vector() - Vec2{-0.7071f, -0.7071f}) < 1e-4f);
    frame({down(Key::D)});
    CHECK(actions["Move"].vector() == Vec2{0, -1});
}

TEST_CASE_METHOD(Watch, "each player has the actions of their own devices") {
    actions.createAction("Jump");
    actions.bind("Jump", Key::W);
    actions.bind("Jump", Binding(Key::Up).forPlayer(1));
    actions.bind("Jump", GamepadButton::South);
    actions.bind("Jump", Binding(GamepadButton::North).forPlayer(2));
    actions.assignGamepad(5, 2);
    look = [this] {
        return concat(edges(actions.of(0, "Jump")), "|", edges(actions.of(1, "Jump")), "|",
                      edges(actions.of(2, "Jump")));
    };
    CHECK(frame({down(Key::W), up(Key::W)}) == "+-||");
    CHECK(frame({down(Key::Up), up(Key::Up)}) == "|+-|");
    CHECK(frame({GamepadButtonEvent{0, GamepadButton::North, true}}) == "||");
    CHECK(frame({GamepadButtonEvent{5, GamepadButton::North, true},
                 GamepadButtonEvent{1, GamepadButton::South, true}}) == "|+=|+=");
    CHECK(actions.of(0, "Jump").value() == 0);
    actions.setPressed("Jump", true);
    actions.fire("Jump", 1);
    CHECK(frame() == "+=|=|=");
    CHECK(actions.of(0, "Jump").value() == 1);
    CHECK_THROWS_WITH(actions.fire("Jump", 8), Contains("from 0 to 7"));
}

TEST_CASE_METHOD(Watch, "the last device is the one that was really used") {
    Journal changes;
    actions.deviceChanged.connect([&](InputDevice device) { changes.note(concat(static_cast<int>(device))); });
    frame({GamepadAxisEvent{0, GamepadAxis::LeftX, 0.1f}, MouseMoveEvent{{50, 50}}, MouseMoveEvent{{51, 50}}});
    CHECK(actions.lastDevice() == InputDevice::Keyboard);
    frame({GamepadAxisEvent{0, GamepadAxis::LeftX, 0.9f}, MouseMoveEvent{{70, 50}}, down(Key::A)});
    CHECK(changes.take() == "2, 1, 0");
}

TEST_CASE_METHOD(Watch, "a capture takes the next control, and nobody else sees it") {
    look = [this] {
        return edges(keyboard[Key::S]) + edges(keyboard[Key::Escape]) + edges(pads[0][GamepadButton::RightTrigger]);
    };
    const auto captured = [this](std::initializer_list<Event> events) {
        std::string result = "waiting";
        actions.captureNext(sceneOf(app), [&](std::optional<Binding> binding) {
            result = binding ? actions.describe(*binding) : "none";
        });
        CHECK(frame(events).empty());
        actions.cancelCapture();
        return result;
    };
    CHECK(captured({up(Key::Enter), KeyEvent{Key::Enter, true, true}, down(Key::Unknown), MouseMoveEvent{}}) ==
          "waiting");
    CHECK(captured({down(Key::S), up(Key::S)}) == "S");
    CHECK(captured({down(Key::LeftAlt), down(Key::S), up(Key::LeftAlt), up(Key::S)}) == "Alt+S");
    CHECK(captured({down(Key::LeftShift), up(Key::LeftShift)}) == "Left Shift");
    CHECK(captured({down(Key::Escape)}) == "none");
    CHECK(captured({GamepadAxisEvent{0, GamepadAxis::RightTrigger, 1}}) == "Right Trigger");
    CHECK(pads[0].axis(GamepadAxis::RightTrigger) == 0);

    const auto owner = sceneOf(app).add<Container>();
    actions.captureNext(owner, [](std::optional<Binding>) { FAIL("its owner is gone"); });
    owner->destroy();
    CHECK(frame({down(Key::S)}) == "+=");
}

TEST_CASE_METHOD(Watch, "rivals swap their keys, and each keeps its player") {
    actions.createAction("Jump", Binding(Key::Space).forPlayer(1));
    actions.createAction("Fire", Key::X);
    const std::array parts{ActionPart{"Jump"}, ActionPart{"Fire"}};
    actions.assign(parts[0], Key::X, parts);
    CHECK(actions.bindingOf(parts[0], InputDevice::Keyboard) == Binding(Key::X).forPlayer(1));
    CHECK(actions.bindingOf(parts[1], InputDevice::Keyboard) == Binding(Key::Space));
    actions.assign(parts[1], Key::X, parts);
    CHECK(actions.bindingOf(parts[0], InputDevice::Keyboard) == Binding(Key::Space).forPlayer(1));
    CHECK(actions.bindingOf(parts[1], InputDevice::Keyboard) == Binding(Key::X));
}

TEST_CASE_METHOD(Watch, "a release that is marked as a repeat lets go of the key, as it does in a replay") {
    look = [this] { return edges(keyboard[Key::A]); };
    CHECK(frames({down(Key::A), KeyEvent{Key::A, false, true}}) == "[+=], [-]");
}
