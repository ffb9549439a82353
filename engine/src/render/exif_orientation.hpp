#pragma once

#include <hibana/render/image.hpp>

#include <iosfwd>

namespace hibana {

/// What must be done to stored pixels to show them as the camera was held: flips first, then the transposition.
struct Orientation {
    bool flipX = false;
    bool flipY = false;
    bool transpose = false;
};

/// Reads from the start of the stream. Anything but a JPEG with a valid orientation tag counts as upright.
[[nodiscard]] Orientation readExifOrientation(std::istream& stream);

[[nodiscard]] Image turnUpright(Image stored, Orientation orientation);

} // namespace hibana
