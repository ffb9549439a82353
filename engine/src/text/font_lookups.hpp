#pragma once

#include <hb.h>

namespace hibana {

/// Whether a GPOS lookup moves each glyph by itself and the next one alone, whatever lies further off. HarfBuzz does
/// not tell a lookup's type, so this reads it from the table.
[[nodiscard]] bool placesByPairs(hb_face_t* face, unsigned lookup);

} // namespace hibana
