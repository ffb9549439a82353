#pragma once

#include <filesystem>
#include <fstream>

namespace hibana {

/// Opens a regular, non-empty file to read its bytes. Throws an error that gives only the cause, for the loader to
/// put after what it was loading.
[[nodiscard]] std::ifstream openInputFile(const std::filesystem::path& file);

} // namespace hibana
