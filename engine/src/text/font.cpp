#include "text/font_face.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/text/font.hpp>

namespace hibana {

Font Font::load(const std::filesystem::path& file) {
    try {
        std::ifstream stream = openInputFile(file);
        const std::uintmax_t size = std::filesystem::file_size(file);
        if (size > largestFile) {
            throw Error("it is over the limit of ", largestFile >> 20U, " MiB");
        }
        std::vector<char> bytes(size);
        if (!stream.read(bytes.data(), std::ssize(bytes))) {
            throw Error("it could not be read to the end");
        }
        Font font;
        font.face_ = std::make_shared<FontFace>(std::move(bytes));
        return font;
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the font ", toUtf8(file), ": ", cause.what());
    }
}

} // namespace hibana
