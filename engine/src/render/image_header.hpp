#pragma once

#include "render/exif_orientation.hpp"

#include <optional>

namespace hibana {

/// What an image file's first bytes say that stb_image gets wrong or ignores.
struct ImageHeader {
    /// A PNG's size. stb_image calls one of over a gigabyte "unknown".
    std::optional<Vec2i> pngSize{};
    /// For uncompressed pixels, the least that the file must hold. stb_image decodes a missing end as zeros.
    std::uintmax_t leastFileSize = 0;
    Orientation orientation{};
    /// A TGA that declares no alpha may still have a fourth channel, full of zeros.
    bool alphaMayBeUnused = false;
    /// stb_image paints the margin of a GIF's first frame in the wrong colour, unless this byte is 0.
    std::optional<std::size_t> backgroundIndexAt{};

    /// Throws, giving only the cause, for the kinds of BMP that stb_image cannot read right.
    [[nodiscard]] static ImageHeader read(std::istream& stream);
};

} // namespace hibana
