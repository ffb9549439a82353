#pragma once

#include "rules.hpp"

namespace arena {

/// The panel in the corner: health, charge and score.
class Hud : public RectangleShape {
public:
    Hud();

    void show(const Hero& hero, std::size_t entities);

private:
    /// Returns the part that fills.
    NodeRef<RectangleShape> addBar(float y, Color color);
    NodeRef<Text> addLine(float y, float fontSize, Color color);

    NodeRef<Text> score_ = addLine(10, 26, colors::white);
    NodeRef<RectangleShape> health_ = addBar(50, Color::hex(0xFF6B5E));
    NodeRef<RectangleShape> charge_ = addBar(68, Color::hex(0xFFC857));
    NodeRef<Text> load_ = addLine(88, 13, Color::hex(0xA9B2D9));
};

} // namespace arena
