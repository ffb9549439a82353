#pragma once

#include <hibana/hibana.hpp>
#include <hibana/ui.hpp>

#include <string>

namespace platformer {
using namespace hibana;

inline constexpr Vec2 canvasSize{320, 180};

namespace palette {
inline constexpr Color ink = Color::hex(0x1A1430);
inline constexpr Color lilac = Color::hex(0xB9A8DC);
inline constexpr Color cream = Color::hex(0xFFF1D6);
inline constexpr Color gold = Color::hex(0xFFC95C);
inline constexpr Color flame = Color::hex(0xF0703C);
} // namespace palette

/// The look of all text and widgets.
class Style {
public:
    Style(Assets& assets, UIManager& ui);

    /// A whole `scale` keeps the font's pixels square.
    [[nodiscard]] TextStyle text(Color color = palette::cream, int scale = 1) const;

    /// Adds text that is centred across the screen, with its top at `y`.
    NodeRef<Text> addLine(Node& parent, const std::string& words, float y, Color color = palette::cream,
                          int scale = 1) const;

    NodeRef<NineSliceSprite> addPanel(Node& parent, const Rect& box) const;

private:
    Font font_;
    Texture panel_;
};

} // namespace platformer
