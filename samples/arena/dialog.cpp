#include "dialog.hpp"

namespace arena {

NodeRef<Button> addButton(Node& parent, std::string_view text, std::function<void()> action, Vec2 size) {
    const NodeRef<Button> button = parent.add<Button>(text);
    button->setSize(size);
    button->clicked.connect(std::move(action));
    return button;
}

NodeRef<Label> addLabel(Node& parent, std::string_view text, Color color) {
    const NodeRef<Label> label = parent.add<Label>(text);
    label->setTextColor(color);
    return label;
}

Dialog::Dialog(std::string_view heading) {
    add<RectangleShape>(window().canvas().size, ink::night.faded(0.6f));
    const NodeRef<FocusGroup> group = add<FocusGroup>(Navigation::Nearest);
    group->setAnchors(Anchors::fill());
    group->setAutoFocus(true);

    panel_ = group->add<Panel>(Layout{.gap = {12, 12}, .padding = {40, 22, 40, 30}, .alignX = Alignment::Center});
    panel_->setAnchors(Anchors::at(middle));
    panel_->add<Text>(heading, lettering(38, ink::gold));
    panel_->add<Sprite>(assets().texture("rule.png"));
}

bool Dialog::isPressed(std::string_view action) { return services().get<InputMap>()[action].pressed(); }

} // namespace arena
