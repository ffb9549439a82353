#include "support/studio.hpp"

#include <hibana/imgui.hpp>

#include <imgui.h>
#include <imgui_internal.h>

using namespace test;

namespace {

/// Notes the input that reaches the game, and has a window with a button and a field.
struct Tooled : Scene {
    explicit Tooled(Journal& notes) : journal(notes) {}

    void onUpdate() override {
        if (mouse()[MouseButton::Left].pressed() || keyboard()[Key::W].pressed()) {
            journal.note("game");
        }
        ImGui::SetNextWindowPos({100, 100});
        ImGui::SetNextWindowSize({100, 80});
        ImGui::Begin("Tool", nullptr, ImGuiWindowFlags_NoDecoration);
        ImGui::PushStyleColor(ImGuiCol_Button, {1, 0, 0, 1});
        if (ImGui::Button("##go", {80, 30})) {
            journal.note("tool");
        }
        ImGui::PopStyleColor();
        ImGui::InputText("##name", name.data(), name.size());
        ImGui::End();
    }

    Journal& journal;
    std::array<char, 32> name{};
};

struct Health {
    int points = 10;
    std::string title = "%s ##";
};

} // namespace

TEST_CASE("ImGui draws over the post effects in the window's pixels, and keeps the input that it uses") {
    Journal journal;
    App app = drawingApp()
                  .window({.size = {400, 200}, .canvas = CanvasConfig{{20, 20}, CanvasScaling::Fit, true}})
                  .useInstance(journal)
                  .use<ImGuiPlugin>()
                  .build();
    app.inject(ResizeEvent{{400, 200}, 2});
    auto& renderer = app.get<Renderer>();
    renderer.setPostEffects({Material(renderer.createShader("vec4 fragment(vec2 uv) { return vec4(0, 1, 0, 1); }"))});
    app.start<Tooled>();
    app.step(2);
    CHECK(countOf(app.screenshot(), red) == 160 * 60);
    CHECK(app.screenshot().at(500, 20) == green);

    const auto clickAt = [&](Vec2 point) {
        click(app, point);
        app.step(6);
        return journal.take();
    };
    CHECK(clickAt({120, 120}) == "tool");
    CHECK(clickAt({250, 50}) == "game");
    tap(app, Key::W);
    app.step(2);
    CHECK(journal.take() == "game");

    CHECK(clickAt({120, 150}).empty());
    app.get<Window>().setClipboard("pasted");
    tap(app, Key::W);
    app.inject(TextEvent{"wé!"});
    tap(app, Key::Backspace);
    app.inject(KeyEvent{Key::LeftControl, true});
    tap(app, Key::V);
    app.inject(KeyEvent{Key::LeftControl, false});
    app.step(10);
    CHECK(journal.take().empty());
    CHECK(std::string(dynamic_cast<Tooled&>(sceneOf(app)).name.data()) == "wépasted");

    App second = blindApp().useInstance(journal).use<ImGuiPlugin>().build();
    second.start<Tooled>();
    app.inject(ResizeEvent{{0, 0}});
    app.step(2);
    second.step(2);
    app.inject(ResizeEvent{{400, 200}});
    app.step(2);
    CHECK(countOf(app.screenshot(), red) == 80 * 30);
}

TEST_CASE("an exception inside an ImGui window ends the run like any other") {
    struct Careless : Scene {
        void onUpdate() override {
            ImGui::Begin("Tool");
            throw Error("oops");
        }
    };
    Journal journal;
    CHECK(blindApp().logTo(logInto(journal)).use<ImGuiPlugin>().run<Careless>() == 1);
    CHECK(journal.take() == "oops");
}

TEST_CASE("the inspector pauses and steps the game, and edits nodes and registered fields") {
    App app = blindApp({640, 540})
                  .use<EcsPlugin>()
                  .use<Inspector>([](FieldRegistry& fields) {
                      fields.registerField("points", &Health::points).registerField("title", &Health::title);
                  })
                  .build();
    const auto node = sceneOf(app).add<Container>();
    node->setName("100%s ##");
    World& world = app.get<EcsPlugin>().world();
    const Entity entity = world.create(Health{});
    int runs = 0;
    world.addSystem(Schedule::Update, [&runs] { ++runs; }, {.name = "count"});
    auto& inspector = app.get<Inspector>();
    tap(app, Key::F12);
    app.step(3);
    REQUIRE(inspector.isOpen());

    const auto press = [&](Vec2 point) {
        click(app, point);
        app.step(30); // Too long for a double click.
    };
    /// The top left corner of the innermost scrolling box with this in its name.
    const auto cornerOf = [](std::string_view name) {
        Vec2 corner{};
        for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
            const std::string_view path = window->Name;
            corner = window->Active && path.substr(path.rfind('/') + 1).starts_with(name)
                         ? Vec2{window->Pos.x, window->Pos.y}
                         : corner;
        }
        return corner;
    };
    const auto type = [&](Vec2 point, const char* text) {
        app.inject(KeyEvent{Key::LeftControl, true});
        press(point);
        tap(app, Key::A);
        app.inject(KeyEvent{Key::LeftControl, false});
        app.inject(TextEvent{text});
        tap(app, Key::Enter);
        app.step(10);
    };

    press({40, 44});
    const int paused = runs;
    app.step(10);
    press({110, 44});
    CHECK(runs == paused + 1);

    press(cornerOf("list") + Vec2{60, 6});
    type(cornerOf("list") + Vec2{30, 208}, "55");
    CHECK(node->location() == Vec2{55, 0});

    inspector.open(InspectorTab::Entities);
    app.step(3);
    press(cornerOf("list") + Vec2{60, 6});
    type(cornerOf("components") + Vec2{60, 26}, "42");
    type(cornerOf("components") + Vec2{60, 49}, "hero");
    CHECK(world.get<Health>(entity).points == 42);
    CHECK(world.get<Health>(entity).title == "hero");

    for (const InspectorTab tab : {InspectorTab::DrawCalls, InspectorTab::Textures, InspectorTab::Systems}) {
        inspector.open(tab);
        app.step(3);
    }
    world.destroy(entity);
    node->destroy();
    tap(app, Key::F12);
    app.step(3);
    CHECK(runs > paused + 1);
    const std::vector<SystemInfo> systems = world.systems();
    CHECK(std::ranges::find(systems, "count", &SystemInfo::name)->seconds > 0);
}
