#include "menu.hpp"

#include "arena.hpp"

namespace arena {

Menu::Menu(std::string_view title, Kind kind) : kind_(kind) {
    const auto heading = center_->add<Text>(title);
    heading->setFontSize(44);
    heading->setPivot({0.5f, 1});
    heading->setLocation({0, -110});

    if (kind == Kind::Pause) {
        addButton("Resume", [this] { scenes().pop(); })->focus();
    }
    const auto restart = addButton("New game", [this] { scenes().reset<Arena>(); });
    if (kind == Kind::GameOver) {
        restart->focus();
    }
    addButton("Quit", [this] { exit(); });
}

NodeRef<Button> Menu::addButton(std::string_view text, Callback<void()> action) {
    auto button = center_->add<Button>(text);
    button->setSize({220, 48});
    button->setPivot({0.5f, 0.5f});
    button->setLocation({0, std::exchange(nextY_, nextY_ + 60)});
    button->clicked.connect(std::move(action));
    return button;
}

void Menu::onUpdate() {
    if (kind_ == Kind::Pause && keyboard()[Key::Escape].pressed()) {
        scenes().pop();
    }
}

void Menu::onLateUpdate() {
    shade_->setSize(window().size());
    center_->setLocation(window().size() / 2);
}

} // namespace arena
