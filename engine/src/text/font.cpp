#include "text/font_face.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>
#include <hibana/core/utf8_path.hpp>
#include <hibana/text/font.hpp>

namespace hibana {

Font Font::load(const std::filesystem::path& file) {
    try {
        Font font;
        font.face_ = std::make_shared<FontFace>(readInputFile(file, largestFile));
        return font;
    } catch (const std::runtime_error& cause) {
        throw Error("cannot load the font ", toUtf8(file), ": ", cause.what());
    }
}

} // namespace hibana
