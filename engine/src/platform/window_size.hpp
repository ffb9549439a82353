#pragma once

#include <hibana/platform/window.hpp>

namespace hibana {

/// Throws unless a window can have that size, in logical and in device pixels, and that ratio. It may have no area.
void checkResize(const ResizeEvent& resize);

} // namespace hibana
