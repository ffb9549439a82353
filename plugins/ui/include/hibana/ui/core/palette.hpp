#pragma once

#include <hibana/ui/core/widget_event.hpp>
#include <hibana/ui/core/widget_look.hpp>

namespace hibana {

/// Which of a palette's looks a widget starts from.
enum class WidgetKind : std::uint8_t {
    /// Nothing but the text colours and the focus ring.
    Plain,
    Panel,
    Dimmer,
    Button,
    Checkbox,
    RadioButton,
    Tab,
    ListItem,
    Slider,
    ProgressBar,
    ScrollBar,
    Field,
};

/// The colours and sizes that the default looks are made from.
struct Palette {
    float cornerRadius = 6;
    float borderWidth = 1;

    /// The colours of text and of the surfaces behind it.
    Color text = colors::white;
    Color faintText = Color::hex(0x97A1BD);
    Color panel = Color::hex(0x1B202E);
    /// Fields and tracks.
    Color well = Color::hex(0x10131C);
    Color control = Color::hex(0x2B3245);
    Color hovered = Color::hex(0x3D4763);
    Color pressed = Color::hex(0x1B202E);
    Color border = Color::hex(0x5A668A);
    Color accent = Color::hex(0x5B9DFF);
    Color ring = Color::hex(0xFFB547);
    /// What a modal lays over the screen.
    Color dim{0, 0, 0, 0.6f};

    /// The default look. It uses shapes only.
    [[nodiscard]] WidgetLook lookOf(WidgetKind kind, WidgetState state) const;
};

} // namespace hibana
