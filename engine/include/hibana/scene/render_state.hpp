#pragma once

#include <hibana/core/affine.hpp>

namespace hibana {

/// What a node or an entity draws with: its own transform and opacity, combined with its ancestors'.
struct RenderState {
    /// From its own coordinates to its layer's.
    Affine transform{};
    float opacity = 1;

    friend RenderState operator*(const RenderState& parent, const RenderState& child) {
        return {parent.transform * child.transform, parent.opacity * child.opacity};
    }
};

} // namespace hibana
