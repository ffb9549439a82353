#include "render/image_header.hpp"

#include "render/read_number.hpp"

#include <hibana/core/error.hpp>

#include <istream>

namespace hibana {
namespace {

using namespace std::string_view_literals;

/// The start of a file, padded with zeros.
struct Start {
    std::string bytes = std::string(34, '\0');

    [[nodiscard]] std::uint32_t little(std::size_t offset, std::size_t size) const {
        return readNumber(bytes, offset, size, std::endian::little);
    }
};

ImageHeader ofBmp(const Start& start) {
    constexpr std::uint32_t os2HeaderSize = 12;
    if (start.little(14, 4) == os2HeaderSize) {
        if (const std::uint32_t bits = start.little(24, 2); bits >= 1 && bits <= 8) {
            throw Error("an OS/2 BMP with a palette is not supported; save it as a PNG or a Windows BMP");
        }
        return {};
    }
    if (const std::uint32_t compression = start.little(30, 4); compression == 1 || compression == 2) {
        throw Error("a run-length encoded BMP is not supported; save it as a PNG or without compression");
    }
    const std::int64_t height = static_cast<std::int32_t>(start.little(22, 4));
    return {.leastFileSize = std::uintmax_t{start.little(18, 4)} * start.little(28, 2) / 8 *
                             static_cast<std::uintmax_t>(std::abs(height))};
}

ImageHeader ofTga(const Start& start) {
    constexpr std::uint32_t firstCompressedType = 9;
    const std::uint32_t descriptor = start.little(17, 1);
    const std::uintmax_t pixelBytes =
        std::uintmax_t{start.little(12, 2)} * start.little(14, 2) * start.little(16, 1) / 8;
    return {.leastFileSize = start.little(2, 1) < firstCompressedType ? pixelBytes : 0,
            .orientation = {.flipX = (descriptor & 0x10U) != 0},
            .alphaMayBeUnused = (descriptor & 0x0FU) == 0};
}

} // namespace

ImageHeader ImageHeader::read(std::istream& stream) {
    Start start;
    stream.read(start.bytes.data(), std::ssize(start.bytes));
    if (start.bytes.starts_with("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"sv)) {
        return {.pngSize = Vec2i{readNumber(start.bytes, 16, 4, std::endian::big),
                                 readNumber(start.bytes, 20, 4, std::endian::big)}};
    }
    if (start.bytes.starts_with("BM")) {
        return ofBmp(start);
    }
    if (start.bytes.starts_with("GIF8")) {
        return {.backgroundIndexAt = 11};
    }
    // A TGA has no signature, but it is the only one of the formats whose second byte is 0 or 1.
    return start.little(1, 1) <= 1 ? ofTga(start) : ImageHeader{.orientation = readExifOrientation(stream)};
}

} // namespace hibana
