#include <hibana/ui/core/anchors.hpp>

namespace hibana {

Rect Anchors::place(Vec2 parentSize, Vec2 size) const {
    Rect box{{}, size};
    for (int axis = 0; axis < 2; ++axis) {
        const float tied = from[axis] * parentSize[axis] + offset[axis];
        if (!stretches(axis)) {
            box.location[axis] = std::round(tied - size[axis] * pivot[axis]);
            continue;
        }
        const float room = (to[axis] - from[axis]) * parentSize[axis] - 2 * margin[axis];
        const float length = room > 0 ? room : 0;
        const float start = tied + margin[axis] + (room - length) * pivot[axis];
        box.location[axis] = std::round(start);
        box.size[axis] = std::round(start + length) - box.location[axis];
    }
    return box;
}

} // namespace hibana
