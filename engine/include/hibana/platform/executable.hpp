#pragma once

#include <filesystem>

namespace hibana {

/// The folder that holds the running program, with symbolic links resolved.
[[nodiscard]] std::filesystem::path executableFolder();

} // namespace hibana
