#pragma once

#include "document.hpp"

namespace hibana {

struct detail::TiledProperty {
    std::string name{};
    TiledType type = TiledType::String;
    /// JSON does not give the types of a class's members, so every value is kept as it was written.
    std::string text{};
    TiledProperties members{};
};

struct detail::TiledPropertyList {
    /// Where its files are counted from.
    std::shared_ptr<const std::filesystem::path> folder{};
    /// By name.
    std::vector<TiledProperty> sorted{};
};

namespace tiled {
/// Throws for a value that is not of its type.
[[nodiscard]] TiledProperties readProperties(const Element& owner);
} // namespace tiled

} // namespace hibana
