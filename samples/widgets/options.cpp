#include "options.hpp"

namespace sample {

void declareActions(InputMap& actions) {
    actions.createAction("Move");
    actions.bind("Move", {.left = Key::A, .right = Key::D, .up = Key::W, .down = Key::S});
    actions.bind("Move", GamepadStick::Left);
    const auto declare = [&actions](std::string_view name, const Binding& onDesk, GamepadButton onPad) {
        actions.createAction(name);
        actions.bind(name, onDesk);
        actions.bind(name, onPad);
    };
    declare("Jump", Key::Space, GamepadButton::South);
    declare("Fire", MouseButton::Left, GamepadButton::RightTrigger);
    declare("Quick save", Modifiers::Control + Key::S, GamepadButton::Back);
}

OptionsScreen::OptionsScreen(Settings& settings, InputMap& actions) : settings_(settings), actions_(actions) {
    const auto menu = add<FocusGroup>(Navigation::Nearest);
    menu->setAnchors(Anchors::fill());
    menu->setAutoFocus(true);

    const auto panel =
        menu->add<Panel>(Layout{.gap = {16, 16}, .padding = Insets::all(24), .alignX = Alignment::Stretch});
    panel->setAnchors(Anchors::at({0.5f, 0.5f}));
    panel->setSize({600, 470});
    panel->add<Label>("Options")->setFontSize(28);

    const auto tabs = panel->add<TabBar>(Options{"Game", "Controls"});
    tabs->setName("tabs");
    for (std::size_t tab = 0; const NodeRef<UIElement>& page : {addGamePage(*panel), addControlsPage(*panel)}) {
        page->setGrowth(1);
        tabs->setPage(tab++, *page);
    }

    const auto buttons = panel->add<Row>(Layout{.alignX = Alignment::End});
    buttons->add<Button>("Reset controls")->clicked.connect([question = addResetQuestion()] { question->open(); });
    buttons->add<Button>("Back")->clicked.connect([this] { scenes().pop(); });
}

NodeRef<UIElement> OptionsScreen::addGamePage(Node& parent) {
    const auto page = parent.add<Grid>(Layout{.gap = {40, 12}, .padding = Insets::all(4), .alignY = Alignment::Center});

    page->add<Label>("Volume");
    const auto volume = page->add<Slider>(ValueRange{0, 100, 5}, settings_.volume);
    volume->setName("volume");
    volume->setGrowth(1);
    volume->changed.connect([this](float value) { settings_.volume = value; });

    page->add<Label>("Language");
    const auto language = page->add<Dropdown>(Options{"English", "Deutsch", "Français", "Русский"});
    language->setName("language");
    language->setSelected(settings_.language);
    language->changed.connect([this](std::size_t index) { settings_.language = index; });

    page->add<Label>("Speech");
    page->add<Checkbox>("Subtitles", settings_.subtitles)->changed.connect([this](bool on) {
        settings_.subtitles = on;
    });

    page->add<Label>("Difficulty");
    const auto difficulty = page->add<RadioGroup>(Options{"Gentle", "Normal", "Harsh"});
    difficulty->setSelected(settings_.difficulty);
    difficulty->changed.connect([this](std::size_t index) { settings_.difficulty = index; });
    return page;
}

NodeRef<UIElement> OptionsScreen::addControlsPage(Node& parent) {
    const auto page = parent.add<ScrollView>(
        Layout{.flow = Flow::Grid, .columns = 3, .padding = Insets::all(4), .alignY = Alignment::Center});
    const auto addRow = [&](std::string_view title, const std::string& action, Direction direction) {
        page->add<Label>(title)->setGrowth(1);
        for (const bool forGamepad : {false, true}) {
            const Slot& slot = slots_.emplace_back(Slot{action, direction, forGamepad, page->add<Button>()});
            slot.button->setName(concat(title, forGamepad ? " on the pad" : " on the desk"));
            slot.button->setSize({180, 36});
            slot.button->clicked.connect([this, slot] { rebind(slot); });
        }
    };
    for (const char* action : {"Jump", "Fire", "Quick save"}) {
        addRow(action, action, Direction::Right);
    }
    addRow("Move left", "Move", Direction::Left);
    addRow("Move right", "Move", Direction::Right);
    addRow("Move up", "Move", Direction::Up);
    addRow("Move down", "Move", Direction::Down);
    return page;
}

NodeRef<Modal> OptionsScreen::addResetQuestion() {
    const auto question = add<Modal>();
    question->add<Label>("Put all controls back as they were?");
    const auto answers = question->add<Row>(Layout{.alignX = Alignment::End});
    answers->add<Button>("Keep mine")->clicked.connect([question] { question->close(); });
    answers->add<Button>("Reset")->clicked.connect([this, question] {
        actions_.resetBindings();
        question->close();
    });
    return question;
}

std::optional<Binding> OptionsScreen::bindingIn(const Slot& slot) const {
    for (const Binding& binding : actions_.bindings(slot.action)) {
        if (binding.direction == slot.direction && (binding.device() == InputDevice::Gamepad) == slot.forGamepad) {
            return binding;
        }
    }
    return std::nullopt;
}

void OptionsScreen::rebind(const Slot& slot) {
    waiting_ = slot.button;
    actions_.captureNext(*this, [this, slot](std::optional<Binding> pressed) {
        // Anything from the other kind of device calls it off, so a player who has only a pad can back out too.
        if (pressed && (pressed->device() == InputDevice::Gamepad) == slot.forGamepad) {
            actions_.rebind(slot.action, bindingIn(slot).value_or(pressed->towards(slot.direction)), *pressed);
        }
        waiting_ = {};
    });
}

void OptionsScreen::onUpdate() {
    if (actions_["Cancel"].pressed()) {
        scenes().pop();
    }
    // In each frame, because the keyboard's layout may change too.
    for (const Slot& slot : slots_) {
        const std::optional<Binding> binding = bindingIn(slot);
        const std::string shown = binding ? actions_.describe(*binding) : "Not set";
        slot.button->setText(slot.button == waiting_ ? "Press one…" : shown);
    }
}

} // namespace sample
