#include <hibana/core/error.hpp>
#include <hibana/core/input_file.hpp>

#include <cerrno>

namespace hibana {

std::ifstream openInputFile(const std::filesystem::path& file) {
    if (!std::filesystem::is_regular_file(file)) {
        throw Error(std::filesystem::exists(file) ? "it is not a file" : "there is no such file");
    }
    if (std::filesystem::is_empty(file)) {
        throw Error("the file is empty");
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw Error(std::generic_category().message(errno));
    }
    return stream;
}

} // namespace hibana
