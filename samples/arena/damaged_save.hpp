#pragma once

#include <hibana/hibana.hpp>

namespace arena {

/// Keeps a copy of an entry that could not be used, since the game will save over it.
inline void keepDamaged(hibana::Storage& storage, std::string_view name) {
    if (const auto bytes = storage.read(name)) {
        storage.write(hibana::concat("damaged-", name), *bytes);
    }
}

} // namespace arena
