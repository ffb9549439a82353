#include "render/image_header.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/render/image.hpp>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <mutex>

namespace {

/// Stops a PNG whose data inflates far past the size that its header gave.
thread_local std::size_t largestGrowth = 0;

} // namespace

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_GIF
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC(block, size) (static_cast<std::size_t>(size) > largestGrowth ? nullptr : std::realloc(block, size))
#define STBI_FREE(block) std::free(block)
#include <stb_image.h>

namespace hibana {
namespace {

namespace fs = std::filesystem;

/// Feeds a stream to stb_image, and notices when it asks for more than there is: most of its decoders make up
/// zeros for a missing end, and report success.
class Source {
public:
    Source(std::istream& stream, const ImageHeader& header) : stream_(stream), header_(header) {
        stream_.clear();
        stream_.seekg(0);
    }

    [[nodiscard]] bool ranOut() const { return ranOut_; }

    static const stbi_io_callbacks callbacks;

private:
    int read(char* bytes, int count) {
        // The first read fills stb_image's look-ahead buffer, which may be filled in part. Any other read is exact.
        const auto got = static_cast<int>(stream_.read(bytes, count).gcount());
        if (lookAhead_ == nullptr) {
            lookAhead_ = bytes;
            if (header_.backgroundIndexAt) {
                bytes[*header_.backgroundIndexAt] = 0;
            }
        }
        ranOut_ = ranOut_ || got < (bytes == lookAhead_ ? 1 : count);
        return got;
    }

    std::istream& stream_;
    const ImageHeader& header_;
    const char* lookAhead_ = nullptr;
    bool ranOut_ = false;
};

const stbi_io_callbacks Source::callbacks{
    [](void* self, char* bytes, int count) { return static_cast<Source*>(self)->read(bytes, count); },
    [](void* self, int count) { static_cast<Source*>(self)->stream_.ignore(count); },
    [](void* self) { return static_cast<Source*>(self)->stream_.peek() == EOF ? 1 : 0; }};

Vec2i readSize(std::istream& stream, const ImageHeader& header) {
    if (header.pngSize) {
        return *header.pngSize;
    }
    Source source(stream, header);
    Vec2i size{};
    if (stbi_info_from_callbacks(&Source::callbacks, &source, &size.x, &size.y, nullptr) == 0) {
        throw Error("it is not a PNG, JPEG, BMP, TGA or GIF image, or its header is damaged or cut short");
    }
    return {size.x,
            size.y < 0 ? -std::max(size.y, -INT_MAX) : size.y}; // A BMP stored from the top has a negative height.
}

Image readPixels(std::istream& stream, const ImageHeader& header) {
    static std::once_flag configured;
    std::call_once(configured, [] { // Xcode rewrites PNGs as premultiplied BGRA.
        stbi_convert_iphone_png_to_rgb(1);
        stbi_set_unpremultiply_on_load(1);
    });
    Source source(stream, header);
    Vec2i size{};
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_callbacks(&Source::callbacks, &source, &size.x, &size.y, &channels, sizeof(Rgba)),
        stbi_image_free);
    if (source.ranOut()) {
        throw Error("the file is cut short");
    }
    if (!decoded || size.x == 0 || size.y == 0) {
        throw Error("its data is damaged or of an unsupported kind (", decoded ? "no pixels" : stbi_failure_reason(),
                    ")");
    }
    Image image(size);
    std::memcpy(image.pixels().data(), decoded.get(), image.pixels().size_bytes());
    if (header.alphaMayBeUnused && std::ranges::count(image.pixels(), 0, &Rgba::a) == std::ssize(image.pixels())) {
        for (Rgba& pixel : image.pixels()) {
            pixel.a = 255;
        }
    }
    return turnUpright(std::move(image), header.orientation);
}

} // namespace

Image Image::load(const FilePath& file) {
    try {
        std::ifstream stream = openInputFile(file);
        const ImageHeader header = ImageHeader::read(stream);
        const Vec2i size = readSize(stream, header);
        checkSize(size);
        const std::uintmax_t fileSize = fs::file_size(file);
        if (fileSize < header.leastFileSize) {
            throw Error("the file is cut short");
        }
        constexpr std::size_t widestPixel = 8;
        constexpr int slack = 32;
        largestGrowth = 4 * (fileSize + widestPixel * static_cast<std::size_t>((size.x + slack) * (size.y + slack)));
        return readPixels(stream, header);
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the image ", toUtf8(file), ": ", cause.what());
    }
}

} // namespace hibana
