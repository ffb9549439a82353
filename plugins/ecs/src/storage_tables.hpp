#pragma once

#include <hibana/ecs/detail/storage.hpp>

#include <unordered_map>

namespace hibana::detail {

/// The home tables, found by their columns.
struct Storage::Tables {
    struct Hash {
        std::size_t operator()(const std::vector<Pool*>& columns) const {
            std::size_t hash = 0;
            for (const Pool* pool : columns) {
                hash = hash * 1000003 + pool->index();
            }
            return hash;
        }
    };

    /// Sorts `columns`.
    Table& obtain(std::vector<Pool*>& columns);

    std::unordered_map<std::vector<Pool*>, std::unique_ptr<Table>, Hash> byColumns;
};

} // namespace hibana::detail
