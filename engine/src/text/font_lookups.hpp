#pragma once

#include <hb.h>

namespace hibana {

/// Whether a GPOS lookup moves each glyph by itself and the next one alone, whatever lies further off. HarfBuzz does
/// not tell a lookup's type, so this reads it from the table.
[[nodiscard]] bool placesByPairs(hb_face_t* face, unsigned lookup);

/// Whether a lookup of GSUB or GPOS passes over letters and spaces, and so may join glyphs that are far apart.
[[nodiscard]] bool skipsBaseGlyphs(hb_face_t* face, hb_tag_t table, unsigned lookup);

} // namespace hibana
