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

Image Image::fromBytes(Vec2i size, int channels, std::span<const std::uint8_t> bytes) {
    checkSize(size);
    if (channels < 1 || channels > 4 || std::ssize(bytes) != std::ptrdiff_t{size.x} * size.y * channels) {
        throw Error(bytes.size(), " bytes are not an image of ", size.x, "x", size.y, " with ", channels,
                    " channels; give from 1 to 4 channels, and rows with no padding");
    }
    Image image(size);
    const std::uint8_t* from = bytes.data();
    for (Rgba& pixel : image.pixels()) {
        const std::uint8_t alpha = channels % 2 == 0 ? from[channels - 1] : 255;
        pixel = channels < 3 ? Rgba{from[0], from[0], from[0], alpha} : Rgba{from[0], from[1], from[2], alpha};
        from += channels;
    }
    return image;
}

std::size_t Image::indexOf(int x, int y) const {
    if (x < 0 || y < 0 || x >= width() || y >= height()) {
        throw Error("pixel (", x, ", ", y, ") is outside the ", width(), "x", height(), " image");
    }
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.x) + static_cast<std::size_t>(x);
}

} // namespace hibana
