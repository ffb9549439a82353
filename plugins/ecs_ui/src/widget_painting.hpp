#pragma once

#include "widget_layout.hpp"

namespace hibana {

/// Draws a widget in the queue's current group, with the look that its components and state give it.
void paint(RenderQueue& queue, const RenderState& state, const ShownWidget& widget);

} // namespace hibana
