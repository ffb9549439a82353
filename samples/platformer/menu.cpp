#include "menu.hpp"

#include <utility>

namespace platformer {

Menu::Menu(Sounds& sounds, float top) : sounds_(sounds) {
    setAutoFocus(true);
    setLayout(Layout{.gap = {0, 2}});
    setAnchors(Anchors::at({0.5f, 0}, {0, top}));
}

void Menu::addChoice(const std::string& text, std::function<void()> choose) {
    const NodeRef<Button> button = add<Button>(text);
    button->setSize({84, 16});
    button->clicked.connect([this] { sounds_.play("select"); });
    button->clicked.connect(std::move(choose));
}

} // namespace platformer
