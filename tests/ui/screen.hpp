#pragma once

#include "support/support.hpp"

#include <hibana/ui.hpp>

namespace test {

/// Notes the input that gets past the UI.
struct Bystander : Scene {
    explicit Bystander(Journal& seen) : journal(seen) {}
    void onUpdate() override {
        const auto note = [this](bool seen, std::string_view what) {
            if (seen) {
                journal.note(what);
            }
        };
        note(mouse()[MouseButton::Left].pressed(), "game click");
        note(mouse().wheel() != Vec2{}, "game wheel");
        note(keyboard()[Key::Enter].pressed() || keyboard()[Key::Down].pressed() || keyboard()[Key::Q].pressed(),
             "game key");
        note(keyboard()[Key::Escape].pressed(), "game escape");
        note(!keyboard().typed().empty(), "game text");
    }
    Journal& journal;
};

/// An app with widgets, and the ways to work them. Those that return text step once, and give what the journal noted.
struct Screen {
    explicit Screen(AppBuilder builder = blindApp({400, 600}))
        : app(builder.useInstance(journal).use<UIManager>().build()) {
        app.start<Bystander>();
    }

    template <class T, class... Args>
    NodeRef<T> place(Vec2 location, Args&&... args) {
        NodeRef<T> node = sceneOf(app).add<T>(std::forward<Args>(args)...);
        node->setLocation(location);
        return node;
    }
    /// It notes its name when it is clicked.
    NodeRef<Button> addButton(const std::string& name, Vec2 location, Node* parent = nullptr) {
        auto button = (parent != nullptr ? *parent : sceneOf(app).root()).add<Button>(name);
        button->setName(name);
        button->setLocation(location);
        button->clicked.connect([this, name] { journal.note(name); });
        app.step();
        return button;
    }

    std::string step() {
        app.step();
        return journal.take();
    }
    std::string send(Event event) {
        app.inject(std::move(event));
        return step();
    }
    std::string clickAt(Vec2 position) {
        click(app, position);
        return step();
    }
    std::string clickOn(const Node& node) { return clickAt(node.bounds().center()); }
    std::string press(Key key) {
        tap(app, key);
        return step();
    }
    std::string press(Key modifier, Key key) {
        app.inject(KeyEvent{modifier, true});
        tap(app, key);
        return send(KeyEvent{modifier, false});
    }
    std::string press(GamepadButton button) {
        app.inject(GamepadButtonEvent{0, button, true});
        return send(GamepadButtonEvent{0, button, false});
    }
    std::string moveTo(Vec2 position) { return send(MouseMoveEvent{position}); }
    void holdAt(Vec2 position) {
        app.inject(MouseMoveEvent{position});
        app.inject(MouseButtonEvent{MouseButton::Left, true});
        app.step();
    }
    std::string releaseAt(Vec2 position) {
        app.inject(MouseMoveEvent{position});
        return send(MouseButtonEvent{MouseButton::Left, false});
    }

    UIManager& ui() { return app.get<UIManager>(); }
    std::string focusedName() { return ui().focused() ? std::string(ui().focused()->name()) : "nothing"; }
    /// Presses each key, and lists where the focus was after it.
    std::string walk(std::initializer_list<Key> keys) {
        Journal stops;
        for (const Key key : keys) {
            press(key);
            stops.note(focusedName());
        }
        return stops.take();
    }

    Journal journal;
    App app;
};

} // namespace test
