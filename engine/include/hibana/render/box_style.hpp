#pragma once

#include <hibana/core/color.hpp>
#include <hibana/core/vec2.hpp>

namespace hibana {

/// The look of an anti-aliased rectangle.
struct BoxStyle {
    Color fill{};
    Color border{};
    /// The border lies inside the rectangle, and the fill does not reach under it.
    float borderWidth = 0;
    /// Capped at half the shorter side.
    float cornerRadius = 0;

    bool operator==(const BoxStyle&) const = default;
};

/// A corner radius or border width, held between zero and half the shorter side of a box.
[[nodiscard]] inline float fittedToBox(float length, Vec2 size) {
    const float half = (std::abs(size.x) < std::abs(size.y) ? std::abs(size.x) : std::abs(size.y)) / 2;
    const float capped = half < length ? half : length;
    return capped > 0 ? capped : 0;
}

} // namespace hibana
