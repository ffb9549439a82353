#pragma once

#include "content.hpp"

#include <hibana/assets/assets.hpp>

namespace hibana::tiled {

/// Throws an error that names the file, the place and the cause.
[[nodiscard]] std::shared_ptr<detail::TiledContent> readMap(const std::filesystem::path& file, Assets& assets,
                                                            const TextureOptions& options);

} // namespace hibana::tiled
