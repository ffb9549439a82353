#include <hibana/core/error.hpp>
#include <hibana/core/output_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/render/image.hpp>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace hibana {
namespace {

namespace fs = std::filesystem;

using Encoder = int (*)(stbi_write_func* write, void* context, int width, int height, int channels, const void* pixels);

[[noreturn]] void throwCannotSave(const fs::path& file, std::string_view cause) {
    throw Error("cannot save the image ", toUtf8(file), ": ", cause);
}

Encoder encoderFor(const fs::path& file) {
    std::string extension = toUtf8(file.extension());
    for (char& letter : extension) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    if (extension == ".png") {
        return [](auto... arguments) { return stbi_write_png_to_func(arguments..., /*stride=*/0); };
    }
    if (extension == ".jpg" || extension == ".jpeg") {
        return [](auto... arguments) { return stbi_write_jpg_to_func(arguments..., /*quality=*/95); };
    }
    if (extension == ".bmp") {
        return stbi_write_bmp_to_func;
    }
    if (extension == ".tga") {
        return stbi_write_tga_to_func;
    }
    throwCannotSave(file, "the name must end in .png, .jpg, .jpeg, .bmp or .tga");
}

void appendBytes(void* encoded, void* bytes, int count) {
    static_cast<std::string*>(encoded)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
}

} // namespace

void Image::checkSavePath(const FilePath& file) {
    encoderFor(file);
    if (std::error_code unreadable; file.has_parent_path() && !fs::is_directory(file.parent_path(), unreadable)) {
        throwCannotSave(file, "its folder does not exist");
    }
}

void Image::save(const FilePath& file) const {
    checkSavePath(file);
    if (pixels_.empty()) {
        throwCannotSave(file, "the image has no pixels");
    }
    std::string encoded;
    if (encoderFor(file)(appendBytes, &encoded, width(), height(), sizeof(Rgba), pixels_.data()) == 0) {
        throwCannotSave(file, "there is not enough memory");
    }
    try {
        replaceFile(file, encoded);
    } catch (const Error& cause) {
        throwCannotSave(file, cause.what());
    }
}

} // namespace hibana
