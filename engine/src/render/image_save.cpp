#include <hibana/core/error.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/render/image.hpp>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <cerrno>
#include <fstream>

namespace hibana {
namespace {

namespace fs = std::filesystem;

void writeBytes(void* stream, void* bytes, int count) {
    static_cast<std::ostream*>(stream)->write(static_cast<const char*>(bytes), count);
}

bool encode(const Image& image, std::string extension, std::ostream& out) {
    for (char& letter : extension) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    const int width = image.width();
    const int height = image.height();
    const Rgba* pixels = image.pixels().data();
    constexpr int channels = 4;
    constexpr int jpegQuality = 95;
    if (extension == ".png") {
        return stbi_write_png_to_func(writeBytes, &out, width, height, channels, pixels, 0) != 0;
    }
    if (extension == ".jpg" || extension == ".jpeg") {
        return stbi_write_jpg_to_func(writeBytes, &out, width, height, channels, pixels, jpegQuality) != 0;
    }
    if (extension == ".bmp") {
        return stbi_write_bmp_to_func(writeBytes, &out, width, height, channels, pixels) != 0;
    }
    if (extension == ".tga") {
        return stbi_write_tga_to_func(writeBytes, &out, width, height, channels, pixels) != 0;
    }
    throw Error("the name must end in .png, .jpg, .jpeg, .bmp or .tga");
}

} // namespace

void Image::save(const fs::path& file) const {
    const fs::path draft = fs::path(file) += ".part";
    try {
        if (pixels_.empty()) {
            throw Error("the image has no pixels");
        }
        std::ofstream out(draft, std::ios::binary);
        const bool encoded = out && encode(*this, toUtf8(file.extension()), out);
        out.close();
        if (!encoded || !out) {
            throw Error(std::generic_category().message(errno));
        }
        fs::rename(draft, file);
    } catch (const std::runtime_error& cause) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw Error("cannot save the image ", toUtf8(file), ": ", cause.what());
    }
}

} // namespace hibana
