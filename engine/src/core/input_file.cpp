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

std::string readInputFile(const std::filesystem::path& file, std::uintmax_t mostBytes) {
    std::ifstream stream = openInputFile(file);
    const std::uintmax_t size = std::filesystem::file_size(file);
    if (size > mostBytes) {
        throw Error("it is over the limit of ", mostBytes >> 20U, " MiB");
    }
    std::string bytes(size, '\0');
    if (!stream.read(bytes.data(), std::ssize(bytes))) {
        throw Error("it could not be read to the end");
    }
    return bytes;
}

} // namespace hibana
