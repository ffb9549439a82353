#pragma once

#include "document.hpp"

namespace hibana::tiled {

/// The `count` global ids of a tile layer or one of its chunks, encoded and compressed as the layer says. Throws if
/// there are more or fewer, and never inflates more.
[[nodiscard]] std::vector<std::uint32_t> readCellData(const Element& holder, std::string_view encoding,
                                                      std::string_view compression, std::size_t count);

} // namespace hibana::tiled
