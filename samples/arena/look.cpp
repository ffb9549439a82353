#include "look.hpp"

namespace arena {

Theme nightTheme() {
    Theme theme;
    theme.fontSize = 20;
    theme.cornerRadius = 10;
    theme.text = ink::cream;
    theme.faintText = ink::mist;
    theme.panel = Color::hex(0x13152E);
    theme.well = ink::night;
    theme.control = Color::hex(0x23254A);
    theme.hovered = Color::hex(0x393768);
    theme.pressed = theme.panel;
    theme.border = Color::hex(0x4B4A85);
    theme.accent = ink::ember;
    theme.ring = ink::gold;
    return theme;
}

TextStyle lettering(float size, Color color) {
    TextStyle style;
    style.size = size;
    style.color = color;
    style.bold = true;
    style.outline = {ink::night, 2};
    return style;
}

NodeRef<Text> addText(Node& parent, std::string_view text, const TextStyle& style, Vec2 location, Vec2 pivot) {
    const NodeRef<Text> node = parent.add<Text>(text, style);
    node->setLocation(location);
    node->setPivot(pivot);
    return node;
}

std::string clockText(int seconds) { return concat(seconds / 60, ":", seconds % 60 / 10, seconds % 10); }

} // namespace arena
