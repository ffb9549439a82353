#pragma once

// Maps from the Tiled editor.

#include <hibana/tiled/tiled_level.hpp>
