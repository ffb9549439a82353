#include "input/gamepad_mappings.hpp"
#include "input/watch.hpp"
#include "platform/gamepad_watcher.hpp"

using namespace test;

namespace {

/// Feeds the app from readings, as a window does.
struct Plugged : Watch {
    std::string read(const std::vector<GamepadReading>& readings, bool focused = true) {
        std::vector<Event> events;
        watcher.update(readings, focused, events);
        for (const Event& event : events) {
            app.inject(event);
        }
        return frame();
    }

    GamepadWatcher watcher;
};

constexpr std::string_view mapping = "03000000010000000200000000000000,A pad,a:b0,leftx:a0,platform:Linux,";

} // namespace

TEST_CASE_METHOD(Plugged, "a pad that is unplugged lets go, and comes back to its slot") {
    Journal news;
    pads.connected.connect([&](int pad) { news.note(concat("+", pad, pads[pad].name())); });
    pads.disconnected.connect([&](int pad) { news.note(concat("-", pad)); });
    actions.createAction("Go");
    actions.bind("Go", GamepadButton::South);
    actions.bind("Go", GamepadAxis::LeftX);
    look = [this] {
        return concat(edges(actions.of(0, "Go")), actions.of(0, "Go").value(), "|", edges(actions.of(1, "Go")));
    };

    GamepadReading first{3, "x", "First", {true}, {1, 0, 0, 0, -1, -1}};
    GamepadReading second{7, "y", "Second"};
    CHECK(read({first, second}) == "+=1|");
    CHECK(read({second}) == "-0|");
    CHECK(pads[0].stick(GamepadStick::Left) == Vec2{});
    second.buttons[0] = true;
    CHECK(read({second}) == "0|+=");
    first = {9, "x", "First"};
    CHECK(read({second, first}) == "0|=");
    CHECK(read({second, first}, false) == "0|-");
    CHECK(news.take() == "+0First, +1Second, -0, +0First");
    read({});
    read({{0, "y", "Second"}});
    CHECK(news.take() == "-0, -1, +1Second");
}

TEST_CASE_METHOD(Plugged, "dead zones are round and scaled, and triggers run from 0 to 1") {
    const auto stickAt = [this](Vec2 raw) {
        read({{0, "x", "", {}, {raw.x, raw.y, 0, 0, -1, -1}}});
        return pads[0].stick(GamepadStick::Left);
    };
    CHECK(stickAt({0.1f, 0.1f}) == Vec2{});
    CHECK(length(stickAt({0.6f, 0}) - Vec2{0.5f, 0}) < 0.002f);
    CHECK(length(stickAt({0.9f, 0.1f}) - Vec2{0.877f, 0.097f}) < 0.002f);
    CHECK(length(stickAt({1, 1}) - Vec2{0.707f, 0.707f}) < 0.002f);
    CHECK(stickAt({std::nanf(""), 9}) == Vec2{0, 1});

    pads.setDeadZones({.trigger = 0});
    for (const float raw : {-1.f, 0.f, 1.f}) {
        read({{0, "x", "", {}, {0, 0, 0, 0, -1, raw}}});
        CHECK(pads[0].axis(GamepadAxis::RightTrigger) == (raw + 1) / 2);
    }
    CHECK(pads[1].axis(GamepadAxis::RightTrigger) == 0);
    CHECK_THROWS_WITH(pads.setDeadZones({.stick = 1}), Contains("below 1"));
}

TEST_CASE_METHOD(Watch, "a stick that trembles at half way presses once") {
    look = [this] { return edges(pads[0][GamepadButton::RightStickUp]); };
    const auto at = [](float y) { return GamepadAxisEvent{0, GamepadAxis::RightY, y}; };
    CHECK(frames({at(-0.49f), at(-0.51f), at(-0.49f), at(-0.51f), at(1)}) == "[], [+=], [=], [=], [-]");
    CHECK(pads[0][GamepadButton::RightStickDown].held());
}

TEST_CASE("gamepad mappings read the same however they were saved") {
    const std::string clean = concat(mapping, "\n");
    CHECK(readGamepadMappings(concat("\xEF\xBB\xBF", mapping)) == clean);
    CHECK(readGamepadMappings(concat("# Linux\r\n\r\n  ", mapping, " \r\nxinput,XInput,a:b0,\r\n")) == clean);
    CHECK(readGamepadMappings("03000000010000000200000000000000, A pad , a:b0,,leftx:a0, platform:Linux\r") == clean);
}

TEST_CASE_METHOD(Watch, "a bad file of mappings is refused by name and line") {
    const TempFolder folder;
    CHECK(pads.loadMappings(folder.write("good.txt", concat(mapping, "\n", mapping))) == 2);
    CHECK_THROWS_WITH(pads.loadMappings(folder.write("cut.txt", concat(mapping, "\r\n", mapping.substr(0, 48)))),
                      Contains("cut.txt: line 2: \"left\""));
    CHECK_THROWS_WITH(pads.loadMappings(folder.write("page.txt", "<html>")),
                      Contains("line 1") && Contains("32 hexadecimal"));
    CHECK_THROWS_WITH(pads.loadMappings(folder.path() / "absent.txt"), Contains("absent.txt"));
    CHECK_THROWS_WITH(pads.loadMappings(folder.path() / std::string(300, 'a')),
                      Contains("cannot load the gamepad mappings"));
}
