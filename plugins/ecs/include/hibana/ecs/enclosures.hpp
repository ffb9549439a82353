#pragma once

#include <hibana/render/render_queue.hpp>

// Components that apply to all that an entity and its descendants draw. One entity may have all three: it is then drawn
// into the target, trimmed and masked.

namespace hibana {

/// Cuts to a box in the entity's coordinates.
struct Trim {
    Rect box{};
    float cornerRadius = 0;
};

/// Shows only through a texture, which lies where a `SpriteRenderer` with the same pivot would draw it.
struct Mask {
    Texture texture{};
    MaskMode mode = MaskMode::Alpha;
    Vec2 pivot{};
    /// The texture's own by default.
    std::optional<Vec2> size{};
};

/// Draws into a render target, and not onto the screen. The entity's coordinates are the target's pixels.
struct DrawInto {
    RenderTarget target{};
    /// With none, each frame draws over the last.
    std::optional<Color> clear = colors::transparent;
};

} // namespace hibana
