#include <hibana/ui/theme.hpp>

#include <algorithm>

namespace hibana {

Theme Theme::light() {
    Theme theme;
    theme.text = Color::hex(0x1B202E);
    theme.faintText = Color::hex(0x636C85);
    theme.panel = Color::hex(0xF1F3F8);
    theme.well = colors::white;
    theme.control = Color::hex(0xE0E4EE);
    theme.hovered = Color::hex(0xCDD5E6);
    theme.pressed = Color::hex(0xB6C0D8);
    theme.border = Color::hex(0x939DB8);
    theme.accent = Color::hex(0x2F6FE0);
    theme.ring = Color::hex(0xD96D00);
    return theme;
}

void Theme::store(TypeId element, std::shared_ptr<void> style) {
    std::erase_if(styles_, [element](const auto& entry) { return entry.first == element; });
    styles_.emplace_back(element, std::move(style));
}

std::shared_ptr<void> Theme::find(TypeId element) const {
    const auto found = std::ranges::find(styles_, element, [](const auto& entry) { return entry.first; });
    return found != styles_.end() ? found->second : nullptr;
}

} // namespace hibana
