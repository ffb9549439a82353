#include <hibana/ui/core/anchors.hpp>

namespace hibana {
namespace {

/// Most places are whole already, and the library's rounding is a call.
float rounded(float value) {
    return std::abs(value) < 1e9f && static_cast<float>(static_cast<int>(value)) == value ? value : std::round(value);
}

} // namespace

Rect Anchors::place(Vec2 parentSize, Vec2 size) const {
    Rect box{{}, size};
    for (int axis = 0; axis < 2; ++axis) {
        const float tied = from[axis] * parentSize[axis] + offset[axis];
        if (!stretches(axis)) {
            box.location[axis] = rounded(tied - size[axis] * pivot[axis]);
            continue;
        }
        const float room = (to[axis] - from[axis]) * parentSize[axis] - 2 * margin[axis];
        const float length = room > 0 ? room : 0;
        const float start = tied + margin[axis] + (room - length) * pivot[axis];
        box.location[axis] = rounded(start);
        box.size[axis] = rounded(start + length) - box.location[axis];
    }
    return box;
}

} // namespace hibana
