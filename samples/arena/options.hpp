#pragma once

#include "controls.hpp"
#include "dialog.hpp"
#include "settings.hpp"

namespace arena {

class OptionsMenu : public Dialog {
public:
    OptionsMenu(Settings& settings, InputMap& actions);

    void onUpdate() override;
    void onDestroy() override { settings_.save(); }

private:
    struct BindingButton {
        NodeRef<Button> button;
        ActionPart command;
        InputDevice device;
    };

    void addSettings(Node& grid);
    void addBindings(Node& grid);
    void capture(const BindingButton& target);
    void showBindings();

    Settings& settings_;
    InputMap& actions_;
    std::vector<BindingButton> bindingButtons_;
};

} // namespace arena
