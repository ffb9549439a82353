#pragma once

#include <hibana/core/color.hpp>

#include <optional>
#include <string_view>

// Values as Tiled writes them. Each is empty if the text is not one.

namespace hibana::tiled {

[[nodiscard]] std::optional<double> numberIn(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> wholeIn(std::string_view text, std::int64_t lowest, std::int64_t highest);
[[nodiscard]] std::optional<bool> flagIn(std::string_view text);
/// RRGGBB or AARRGGBB, with or without a #. No text is transparent.
[[nodiscard]] std::optional<Color> colorIn(std::string_view text);

} // namespace hibana::tiled
