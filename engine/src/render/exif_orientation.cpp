#include "render/exif_orientation.hpp"

#include "render/read_number.hpp"

#include <array>
#include <istream>
#include <string>
#include <string_view>

namespace hibana {
namespace {

using namespace std::string_view_literals;

/// The TIFF structure inside a JPEG's Exif segment; empty if there is none.
std::string readExifBlock(std::istream& stream) {
    constexpr int startOfImage = 0xFFD8;
    constexpr int exifSegment = 0xFFE1;
    constexpr int startOfScan = 0xFFDA;
    constexpr std::string_view label = "Exif\0\0"sv;
    const auto word = [&stream] {
        const int high = stream.get();
        return high * 256 + stream.get();
    };

    stream.clear();
    stream.seekg(0);
    if (word() != startOfImage) {
        return {};
    }
    for (int marker = word(); marker > 0xFF00 && marker != startOfScan; marker = word()) {
        const int size = word() - 2;
        std::string segment(static_cast<std::size_t>(size > 0 ? size : 0), '\0');
        if (stream.read(segment.data(), std::ssize(segment)) && marker == exifSegment && segment.starts_with(label)) {
            return segment.substr(label.size());
        }
    }
    return {};
}

/// The value of the orientation tag, or 0.
std::size_t orientationTag(std::string_view tiff) {
    const auto number = [tiff](std::size_t offset, std::size_t size) {
        return readNumber(tiff, offset, size, tiff.starts_with("MM") ? std::endian::big : std::endian::little);
    };
    constexpr std::size_t orientationId = 0x0112;
    constexpr std::size_t entrySize = 12;
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        if (const std::size_t entry = directory + 2 + i * entrySize; number(entry, 2) == orientationId) {
            return number(entry + 8, 2);
        }
    }
    return 0;
}

} // namespace

Orientation readExifOrientation(std::istream& stream) {
    constexpr std::array<Orientation, 9> byTag{{{},
                                                {},
                                                {.flipX = true},
                                                {.flipX = true, .flipY = true},
                                                {.flipY = true},
                                                {.transpose = true},
                                                {.flipY = true, .transpose = true},
                                                {.flipX = true, .flipY = true, .transpose = true},
                                                {.flipX = true, .transpose = true}}};
    const std::size_t tag = orientationTag(readExifBlock(stream));
    return tag < byTag.size() ? byTag[tag] : Orientation{};
}

Image turnUpright(Image stored, Orientation orientation) {
    if (!orientation.flipX && !orientation.flipY && !orientation.transpose) {
        return stored;
    }
    const Vec2i size = stored.size();
    Image upright(orientation.transpose ? Vec2i{size.y, size.x} : size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            (orientation.transpose ? upright.at(y, x) : upright.at(x, y)) =
                stored.at(orientation.flipX ? size.x - 1 - x : x, orientation.flipY ? size.y - 1 - y : y);
        }
    }
    return upright;
}

} // namespace hibana
