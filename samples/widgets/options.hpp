#pragma once

#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

namespace sample {

using namespace hibana;

/// What the options screen changes, apart from the bindings. It is a service, so it outlives the screen.
struct Settings {
    float volume = 80;
    bool subtitles = false;
    std::size_t language = 0;
    std::size_t difficulty = 1;
};

/// The game's actions and their defaults.
void declareActions(InputMap& actions);

/// A menu that works by mouse, keyboard and gamepad alike.
class OptionsScreen : public Scene {
public:
    OptionsScreen(Settings& settings, InputMap& actions);

    void onUpdate() override;

private:
    /// One place in the table of bindings.
    struct Slot {
        std::string action;
        Direction direction = Direction::Right;
        bool forGamepad = false;
        NodeRef<Button> button{};
    };

    NodeRef<UIElement> addGamePage(Node& parent);
    NodeRef<UIElement> addControlsPage(Node& parent);
    NodeRef<Modal> addResetQuestion();
    [[nodiscard]] std::optional<Binding> bindingIn(const Slot& slot) const;
    void rebind(const Slot& slot);

    Settings& settings_;
    InputMap& actions_;
    std::vector<Slot> slots_;
    /// The slot that is waiting for a key.
    NodeRef<Button> waiting_;
};

} // namespace sample
