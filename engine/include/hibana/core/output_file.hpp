#pragma once

#include <filesystem>
#include <string_view>

namespace hibana {

/// Writes the bytes beside the file, waits until they are on the disk, and then puts them in its place. Whatever
/// happens meanwhile, the file has either its old content or the new. Throws an error that gives only the cause.
void replaceFile(const std::filesystem::path& file, std::string_view bytes);

/// Removes what killed calls of `replaceFile` left in a folder more than an hour ago.
void removeOldDrafts(const std::filesystem::path& folder);

} // namespace hibana
