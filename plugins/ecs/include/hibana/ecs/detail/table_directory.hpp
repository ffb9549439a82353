#pragma once

#include <hibana/ecs/detail/pool.hpp>

#include <span>

namespace hibana::detail {

/// Owns the home tables, and finds them by their columns.
class TableDirectory : Pinned {
public:
    struct Ingredient {
        Pool* pool = nullptr;
        std::uint32_t column = 0;
    };

    /// Where the arguments of one form of `create` go.
    struct Recipe {
        Table* table = nullptr;
        std::vector<Ingredient> ingredients{};
    };

    TableDirectory();
    ~TableDirectory();

    /// Null if it is not known.
    [[nodiscard]] const Recipe* findRecipe(TypeId key) const {
        return key < recipes_.size() && recipes_[key].table != nullptr ? &recipes_[key] : nullptr;
    }
    const Recipe& addRecipe(TypeId key, std::span<Pool* const> pools);

    /// The table with the same columns, but for `pool`, which it gains or loses.
    [[nodiscard]] Table& neighbour(Table& table, Pool& pool) {
        Table* known = pool.index() < table.neighbours.size() ? table.neighbours[pool.index()] : nullptr;
        return known != nullptr ? *known : addNeighbour(table, pool);
    }

    /// Shrinks each table, and drops those that have been empty since the last call.
    void shrink();

private:
    struct Index;

    Table& obtain(std::vector<Pool*> columns);
    Table& addNeighbour(Table& table, Pool& pool);

    std::vector<Recipe> recipes_;
    std::unique_ptr<Index> index_;
};

} // namespace hibana::detail
