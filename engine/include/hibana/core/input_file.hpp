#pragma once

#include <filesystem>
#include <fstream>

namespace hibana {

/// Opens a regular, non-empty file to read its bytes. Throws an error that gives only the cause, for the loader to
/// put after what it was loading.
[[nodiscard]] std::ifstream openInputFile(const std::filesystem::path& file);
/// The bytes of such a file. Throws in the same way, also if it has more than `mostBytes`.
[[nodiscard]] std::string readInputFile(const std::filesystem::path& file, std::uintmax_t mostBytes);

} // namespace hibana
