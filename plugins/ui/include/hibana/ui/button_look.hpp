#pragma once

#include <hibana/scene/node.hpp>
#include <hibana/text/text_block.hpp>
#include <hibana/ui/widget_state.hpp>

namespace hibana {

/// The size at which a button holds its label comfortably; at least 120x40.
[[nodiscard]] Vec2 fittingButtonSize(const TextBlock& label);

/// The default look of a button: shapes and a centred label, with a ring around it while it has the focus.
void drawButton(RenderQueue& queue, const RenderState& drawState, Vec2 size, WidgetState state, const TextBlock& label);

} // namespace hibana
