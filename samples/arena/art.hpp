#pragma once

#include "look.hpp"

namespace arena {

/// Creatures and props are drawn at twice their size, to stay sharp in a large window.
constexpr Vec2 artScale{0.5f, 0.5f};
/// The pivot of whatever stands in the y-sorted layer.
constexpr Vec2 feet{0.5f, 0.85f};
/// From the feet to the middle of a body. Hits are tested on the ground, and fire is drawn this much higher.
constexpr Vec2 chestHeight{0, -18};

/// Cuts a picture into squares, three to a row. Sheets are kept within 512 pixels a side, so that they batch together.
SpriteSheet sheetOf(Assets& assets, std::string_view file);

/// Plays a sheet of six frames for ever.
SpriteAtlas loopingAtlas(Assets& assets, std::string_view file);

} // namespace arena
