#include <hibana/core/error.hpp>
#include <hibana/render/image.hpp>

namespace hibana {

Image::Image(Vec2i size, Rgba fill) : size_(size) {
    checkSize(size);
    pixels_.assign(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), fill);
}

void Image::checkSize(Vec2i size) {
    if (size.x < 0 || size.y < 0 || size.x > largestSide || size.y > largestSide || size.x * size.y > mostPixels) {
        throw Error("an image of ", size.x, "x", size.y, " is outside the limit of ", largestSide,
                    " pixels a side and ", mostPixels, " in all");
    }
}

std::size_t Image::indexOf(int x, int y) const {
    if (x < 0 || y < 0 || x >= width() || y >= height()) {
        throw Error("pixel (", x, ", ", y, ") is outside the ", width(), "x", height(), " image");
    }
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.x) + static_cast<std::size_t>(x);
}

} // namespace hibana
