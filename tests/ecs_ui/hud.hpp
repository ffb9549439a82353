#pragma once

#include "ui/screen.hpp"

#include <hibana/ecs_ui.hpp>

namespace test {

using widgets::RectTransform;
using widgets::Widget;

struct Vitals {
    int current = 100;
    float share = 1;
    bool alive = true;
    std::uint8_t small = 0;
    std::string name = "Ada";
};

/// A screen with a canvas, and something to bind to.
struct Hud : Screen {
    explicit Hud(AppBuilder builder = blindApp({400, 600})) : Screen(builder.use<EcsUiPlugin>()) {}

    /// It notes its name when it is clicked.
    Entity addEntityButton(const std::string& name, Vec2 position, Entity parent = {}) {
        const Entity button = system.createButton(parent ? parent : canvas, name, position);
        widget(button).onClick = [this, name](Entity) { journal.note(name); };
        app.step();
        return button;
    }
    Widget& widget(Entity entity) { return world.get<Widget>(entity); }
    Vitals& health() { return world.get<Vitals>(hero); }

    World& world = app.get<EcsPlugin>().world();
    UISystem& system = world.services().get<UISystem>();
    Entity canvas = system.createCanvas();
    Entity hero = world.create(Vitals{});
};

struct DrawnHud : Hud {
    DrawnHud() : Hud(drawingApp({200, 100})) {}
};

} // namespace test
