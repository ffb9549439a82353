#include "options.hpp"

namespace arena {

OptionsMenu::OptionsMenu(Settings& settings, InputMap& actions)
    : Dialog("Options"), settings_(settings), actions_(actions) {
    const auto addGrid = [this](int columns) {
        const NodeRef<Group> grid = panel().add<Group>();
        grid->setLayout(Layout{.flow = Flow::Grid, .columns = columns, .gap = {20, 7}, .alignY = Alignment::Center});
        return grid;
    };
    addSettings(*addGrid(2));
    addBindings(*addGrid(3));

    const NodeRef<Row> footer = panel().add<Row>();
    addButton(*footer, "Back", [this] { scenes().pop(); });
    addButton(*footer, "Reset controls", [this] {
        actions_.resetBindings();
        showBindings();
    });
}

void OptionsMenu::onUpdate() {
    if (isPressed("Cancel")) {
        scenes().pop();
    }
}

void OptionsMenu::addSettings(Node& grid) {
    for (Volume& volume : settings_.volumes) {
        addLabel(grid, volume.name)->setSize({108, 0});
        const NodeRef<Slider> slider = grid.add<Slider>(ValueRange{0, 100, 5}, volume.percent);
        slider->setSize({400, 0});
        slider->changed.connect([this, &volume](float percent) {
            volume.percent = percent;
            settings_.apply();
            services().get<Speaker>().play("click.ogg");
        });
    }
    addLabel(grid, "Display");
    grid.add<Checkbox>("Full screen", settings_.fullScreen)->changed.connect([this](bool checked) {
        settings_.fullScreen = checked;
        settings_.apply();
    });
}

void OptionsMenu::addBindings(Node& grid) {
    for (const std::string_view heading : {"Controls", "Keyboard", "Gamepad"}) {
        addLabel(grid, heading, ink::gold)->setSize({108, 0});
    }
    for (std::size_t row = 0; const ActionPart& command : commands) {
        addLabel(grid, commandLabels.at(row++));
        for (const InputDevice device : {InputDevice::Keyboard, InputDevice::Gamepad}) {
            const auto choose = [this, index = bindingButtons_.size()] { capture(bindingButtons_[index]); };
            bindingButtons_.push_back({addButton(grid, "", choose, {190, 34}), command, device});
        }
    }
    showBindings();
}

void OptionsMenu::capture(const BindingButton& target) {
    const bool wantsGamepad = target.device == InputDevice::Gamepad;
    target.button->setText(wantsGamepad ? "Press a button" : "Press a key");
    actions_.captureNext(*this, [this, wantsGamepad, command = target.command](std::optional<Binding> control) {
        if (control && (control->device() == InputDevice::Gamepad) == wantsGamepad) {
            actions_.assign(command, *control, commands);
        }
        showBindings();
    });
}

void OptionsMenu::showBindings() {
    for (const auto& [button, command, device] : bindingButtons_) {
        button->setText(bindingText(actions_, command, device));
    }
}

} // namespace arena
