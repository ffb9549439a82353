#include <hibana/ecs/detail/table_directory.hpp>

#include <algorithm>
#include <map>

namespace hibana::detail {

struct TableDirectory::Index {
    struct ByPoolIndex {
        bool operator()(const std::vector<Pool*>& a, const std::vector<Pool*>& b) const {
            return std::ranges::lexicographical_compare(a, b, {}, &Pool::index, &Pool::index);
        }
    };

    std::map<std::vector<Pool*>, Table, ByPoolIndex> tables;
};

TableDirectory::TableDirectory() : index_(std::make_unique<Index>()) {}

TableDirectory::~TableDirectory() = default;

Table& TableDirectory::obtain(std::vector<Pool*> columns) {
    std::ranges::sort(columns, {}, &Pool::index);
    const auto [entry, isNew] = index_->tables.try_emplace(columns, columns);
    if (isNew) {
        for (Pool* pool : columns) {
            pool->tables().push_back(&entry->second);
        }
    }
    return entry->second;
}

const TableDirectory::Recipe& TableDirectory::addRecipe(TypeId key, std::span<Pool* const> pools) {
    Recipe recipe{&obtain({pools.begin(), pools.end()})};
    for (Pool* pool : pools) {
        recipe.ingredients.push_back({pool, recipe.table->columnOf(pool->index())});
    }
    recipes_.resize(std::max<std::size_t>(recipes_.size(), key + 1));
    return recipes_[key] = std::move(recipe);
}

Table& TableDirectory::addNeighbour(Table& table, Pool& pool) {
    std::vector<Pool*> columns = table.columns();
    if (std::erase(columns, &pool) == 0) {
        columns.push_back(&pool);
    }
    table.neighbours.resize(std::max<std::size_t>(table.neighbours.size(), pool.index() + 1));
    return *(table.neighbours[pool.index()] = &obtain(std::move(columns)));
}

void TableDirectory::shrink() {
    std::vector<const Table*> unused;
    std::vector<Pool*> theirPools;
    for (auto& [columns, table] : index_->tables) {
        if (table.shrink() && !table.listedAsStripped) {
            unused.push_back(&table);
            theirPools.insert(theirPools.end(), columns.begin(), columns.end());
        }
    }
    std::ranges::sort(unused);
    std::ranges::sort(theirPools);
    theirPools.erase(std::ranges::unique(theirPools).begin(), theirPools.end());

    const auto isUnused = [&unused](const Table* table) { return std::ranges::binary_search(unused, table); };
    for (Pool* pool : theirPools) {
        std::erase_if(pool->tables(), isUnused);
    }
    for (Recipe& recipe : recipes_) {
        recipe.table = isUnused(recipe.table) ? nullptr : recipe.table;
    }
    for (auto& [columns, table] : index_->tables) {
        std::ranges::replace_if(table.neighbours, isUnused, nullptr);
    }
    std::erase_if(index_->tables, [&isUnused](const auto& entry) { return isUnused(&entry.second); });
}

} // namespace hibana::detail
