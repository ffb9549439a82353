#pragma once

#include <filesystem>
#include <span>

namespace hibana {

/// The absolute path of the first match in `folders`, where an empty folder is the working directory. Throws, listing
/// the paths tried and any file whose name differs only in letter case.
[[nodiscard]] std::filesystem::path findFile(std::span<const std::filesystem::path> folders,
                                             const std::filesystem::path& path);

} // namespace hibana
