#pragma once

#include <hibana/render/sprite_drawing.hpp>

namespace hibana {

/// How one part of a widget is painted. The default paints nothing.
struct Skin {
    BoxStyle box{colors::transparent, colors::transparent};
    /// If there is one, it is drawn as a nine-slice instead of the box, tinted by the box's fill.
    Texture texture{};
    SliceBorders borders{};
};

/// All that a style decides.
struct WidgetLook {
    /// The background; a checkbox's square; the track of a slider or a bar.
    Skin body{};
    /// The filled part of a slider or a bar; a tick, a dot or an underline; a field's selection.
    Skin fill{};
    /// Of a slider or a scroll bar.
    Skin handle{};
    Color text{};
    /// For a placeholder and a dropdown's arrow.
    Color faintText{};
    /// The focus ring, which is drawn unless this is transparent.
    Color ring = colors::transparent;
    /// How far the ring reaches past the widget.
    float ringReach = 3;
    /// Of the widget's own parts, not of its children.
    float opacity = 1;
};

} // namespace hibana
