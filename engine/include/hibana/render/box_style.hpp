#pragma once

#include <hibana/core/color.hpp>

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

} // namespace hibana
