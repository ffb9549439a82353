#include "text/gpos_lookups.hpp"

#include "text/font_face.hpp"

namespace hibana {

bool placesByPairs(hb_face_t* face, unsigned lookup) {
    enum Type : std::uint8_t { Single = 1, Pair = 2, MarkToBase = 4, MarkToMark = 6, Extension = 9 };
    constexpr unsigned skipsBaseGlyphs = 2;

    const HbPointer<hb_blob_t> table(hb_face_reference_table(face, HB_TAG('G', 'P', 'O', 'S')), hb_blob_destroy);
    unsigned size = 0;
    const auto* bytes = reinterpret_cast<const unsigned char*>(hb_blob_get_data(table.get(), &size));
    const auto word = [bytes, size](std::size_t at) -> std::size_t {
        return at + 1 < size ? bytes[at] * 256U + bytes[at + 1] : 0;
    };

    const std::size_t list = word(8);
    const std::size_t header = list + word(list + 2 + 2 * std::size_t{lookup});
    for (std::size_t i = 0; i < word(header + 4); ++i) {
        std::size_t subtable = header + word(header + 6 + 2 * i);
        std::size_t type = word(header);
        if (type == Extension) {
            type = word(subtable + 2);
            subtable += word(subtable + 4) << 16U | word(subtable + 6);
        }
        // A pair that has values for its second glyph also keeps that one out of the next pair.
        const bool isPlainPair = type == Pair && word(subtable + 6) == 0;
        if (type != Single && !isPlainPair && (type < MarkToBase || type > MarkToMark)) {
            return false;
        }
    }
    return (word(header + 2) & skipsBaseGlyphs) == 0;
}

} // namespace hibana
