#include "text/font_lookups.hpp"

#include "text/font_face.hpp"

#include <hb-ot.h>

namespace hibana {
namespace {

/// The bytes of GSUB or GPOS, which list their lookups alike.
class LookupTable {
public:
    LookupTable(hb_face_t* face, hb_tag_t tag)
        : blob_(hb_face_reference_table(face, tag), hb_blob_destroy),
          bytes_(reinterpret_cast<const unsigned char*>(hb_blob_get_data(blob_.get(), &size_))) {}

    [[nodiscard]] std::size_t word(std::size_t at) const {
        return at + 1 < size_ ? bytes_[at] * 256U + bytes_[at + 1] : 0;
    }
    [[nodiscard]] std::size_t headerOf(std::size_t lookup) const { return word(8) + word(word(8) + 2 + 2 * lookup); }

private:
    HbPointer<hb_blob_t> blob_;
    unsigned size_ = 0;
    const unsigned char* bytes_;
};

} // namespace

bool skipsBaseGlyphs(hb_face_t* face, hb_tag_t table, unsigned lookup) {
    constexpr unsigned flag = 2;
    const LookupTable lookups(face, table);
    return (lookups.word(lookups.headerOf(lookup) + 2) & flag) != 0;
}

bool placesByPairs(hb_face_t* face, unsigned lookup) {
    enum Type : std::uint8_t { Single = 1, Pair = 2, MarkToBase = 4, MarkToMark = 6, Extension = 9 };

    const LookupTable table(face, HB_OT_TAG_GPOS);
    const std::size_t header = table.headerOf(lookup);
    for (std::size_t i = 0; i < table.word(header + 4); ++i) {
        std::size_t subtable = header + table.word(header + 6 + 2 * i);
        std::size_t type = table.word(header);
        if (type == Extension) {
            type = table.word(subtable + 2);
            subtable += table.word(subtable + 4) << 16U | table.word(subtable + 6);
        }
        // A pair that has values for its second glyph also keeps that one out of the next pair.
        const bool isPlainPair = type == Pair && table.word(subtable + 6) == 0;
        if (type != Single && !isPlainPair && (type < MarkToBase || type > MarkToMark)) {
            return false;
        }
    }
    return !skipsBaseGlyphs(face, HB_OT_TAG_GPOS, lookup);
}

} // namespace hibana
