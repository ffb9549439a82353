#include "input/watch.hpp"

#include <random>

using namespace test;

namespace {

/// As version 1 was first written. Every later release must open it whole.
constexpr std::string_view version1 = R"({
  "actions": {
    "Jump": [{"key": "Space"}, {"gamepad": "South", "player": 1}],
    "Move": [{"direction": "Up", "gamepad": "LeftStickUp"}],
    "Save": [{"modifiers": ["Shift", "Control"], "mouse": "Middle"}],
    "Unbound": []
  },
  "deadZones": {"stick": 0.25, "trigger": 0.1},
  "version": 1
})";

std::vector<Binding> listOf(const InputMap& actions, std::string_view name) {
    return {actions.bindings(name).begin(), actions.bindings(name).end()};
}

void declareJump(InputMap& actions) {
    actions.createAction("Jump");
    actions.bind("Jump", Key::W);
}

} // namespace

TEST_CASE_METHOD(Watch, "saved bindings of version 1 open whole") {
    actions.fromJson(GENERATE(std::string(version1), concat("\xEF\xBB\xBF// Mine\r\n", version1)));
    for (const char* name : {"Jump", "Move", "Save", "Unbound"}) {
        actions.createAction(name);
    }
    CHECK(listOf(actions, "Jump") == std::vector<Binding>{Key::Space, Binding(GamepadButton::South).forPlayer(1)});
    CHECK(listOf(actions, "Move") == std::vector{Binding(GamepadButton::LeftStickUp).towards(Direction::Up)});
    CHECK(listOf(actions, "Save") == std::vector{(Modifiers::Shift | Modifiers::Control) + MouseButton::Middle});
    CHECK(listOf(actions, "Unbound").empty());
    CHECK(pads.deadZones() == DeadZones{0.25f, 0.1f});
}

TEST_CASE_METHOD(Watch, "every control survives saving, also through a run that lacks its action") {
    std::vector<Binding> all;
    for (std::size_t key = 1; key < keyCount; ++key) {
        all.push_back(static_cast<Modifiers>(key % 16) + static_cast<Key>(key));
    }
    for (std::size_t i = 0; i < gamepadButtonCount; ++i) {
        all.push_back(Binding(static_cast<GamepadButton>(i)).towards(directions[i % 4]));
        all.push_back(Binding(static_cast<MouseButton>(i % mouseButtonCount)).forPlayer(static_cast<int>(i / 5)));
    }
    const std::string name = "\"跳ぶ\"\n";
    actions.createAction(name);
    actions.setBindings(name, all);
    Watch between;
    between.actions.fromJson(actions.toJson());
    Watch later;
    later.actions.createAction(name);
    later.actions.fromJson(between.actions.toJson());
    CHECK(listOf(later.actions, name) == all);
    CHECK_THAT(later.actions.toJson(), Contains("\"stick\": 0.2,"));
}

TEST_CASE_METHOD(Watch, "declaring the defaults again does not undo the player's choice") {
    if (GENERATE(true, false)) {
        declareJump(actions);
        actions.rebind("Jump", Key::W, Key::Space);
    } else { // It was loaded before the action existed.
        actions.fromJson(R"({"version": 1, "actions": {"Jump": [{"key": "Space"}]}})");
        declareJump(actions);
    }
    frame();
    declareJump(actions);
    CHECK(listOf(actions, "Jump") == std::vector<Binding>{Key::Space});
    actions.resetBindings();
    CHECK(listOf(actions, "Jump") == std::vector<Binding>{Key::W});
}

TEST_CASE_METHOD(Watch, "the player's choice stands over defaults that are declared or withdrawn later") {
    actions.createAction("Jump");
    actions.fromJson(R"({"version": 1, "actions": {"Jump": [{"key": "K", "player": 1}]}})");
    frame();
    for (const Key key : {Key::Space, Key::W, Key::Up}) {
        actions.bind("Jump", key);
    }
    actions.rebind("Jump", Key::K, Key::L);
    actions.unbind("Jump", Binding(Key::L).forPlayer(1));
    CHECK(listOf(actions, "Jump") == std::vector{Binding(Key::L).forPlayer(1)});
    actions.resetBindings();
    actions.unbind("Jump", actions.bindings("Jump")[0]);
    CHECK(listOf(actions, "Jump") == std::vector<Binding>{Key::W, Key::Up});
}

TEST_CASE_METHOD(Watch, "bad bindings are refused with the cause, and change nothing") {
    declareJump(actions);
    const std::string before = actions.toJson();
    const auto withBinding = [](std::string_view binding) {
        return concat(R"({"version": 1, "actions": {"Jump": [], "Zoom": [)", binding, "]}}");
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not JSON"},
        {std::string(version1.substr(0, 60)), "line 3"},
        {"[]", "\"version\""},
        {R"({"version": 2, "actions": {}})", "version 2"},
        {R"({"version": 1, "actions": {"Jump": []}, "deadZones": {"stick": 1}})", "dead zone"},
        {R"({"version": 1, "actions": {"Jump": "Space"}})", "\"Jump\": it needs a list"},
        {withBinding(R"({"key": "Spcae"})"), R"("Zoom": "key" cannot be "Spcae")"},
        {withBinding(R"({"key": 7})"), "must be string"},
        {withBinding(R"({"key": "A", "player": 8})"), "from 0 to 7"},
        {withBinding(R"({"key": "A", "modifier": "Alt"})"), "no \"modifier\""},
        {withBinding(std::string(100'000, '[') + std::string(100'000, ']')), "nested past the limit of 64"},
        {std::string(InputMap::largestJson + 1, ' '), "1 MiB"}};
    for (const auto& [json, cause] : cases) {
        CHECK_THROWS_WITH(actions.fromJson(json), Contains(cause));
    }
    CHECK(actions.toJson() == before);
}

TEST_CASE_METHOD(Watch, "damaged bindings either load or give an error") {
    std::mt19937 random(3);
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        std::string json(version1);
        json[random() % json.size()] = version1[random() % version1.size()];
        try {
            actions.fromJson(json);
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused > 300);
    CHECK(refused < 1000);
}
