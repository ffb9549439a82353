#include "storage_tables.hpp"

#include <hibana/core/error.hpp>

#include <algorithm>
#include <bit>

namespace hibana::detail {

Table& Storage::Tables::obtain(std::vector<Pool*>& columns) {
    std::ranges::sort(columns, {}, &Pool::index);
    std::unique_ptr<Table>& table = byColumns[columns];
    if (!table) {
        table = std::make_unique<Table>(columns);
        for (Pool* pool : columns) {
            pool->tables().push_back(table.get());
        }
    }
    return *table;
}

Storage::Storage() : tables_(std::make_unique<Tables>()) { homes_ = &pool<CreationOrder>(); }

Storage::~Storage() = default;

void Storage::throwMoving() {
    throw Error("a component's move constructor, or the destructor of a moved-from one, used its world; give the type "
                "a move constructor that leaves the source with nothing to do");
}

Pool& Storage::addPool(const ComponentType& type) {
    const auto index = static_cast<std::uint32_t>(pools_.size());
    if (index == 64 * markWords_) {
        std::vector<std::uint64_t> wider(marks_.size() / markWords_ * (markWords_ + 1));
        for (std::size_t word = 0; word < marks_.size(); ++word) {
            wider[word + word / markWords_] = marks_[word];
        }
        marks_ = std::move(wider);
        ++markWords_;
    }
    poolsByType_.resize(std::max<std::size_t>(poolsByType_.size(), type.id + 1));
    return *(poolsByType_[type.id] = pools_.emplace_back(std::make_unique<Pool>(type, index)).get());
}

const Storage::Recipe& Storage::addRecipe(TypeId key, std::span<Pool* const> pools) {
    std::vector<Pool*> columns(pools.begin(), pools.end());
    columns.push_back(homes_);
    Recipe recipe{&tables_->obtain(columns), {}};
    for (Pool* pool : pools) {
        recipe.ingredients.push_back({pool, recipe.table->columnOf(pool->index())});
    }
    recipes_.resize(std::max<std::size_t>(recipes_.size(), key + 1));
    return recipes_[key] = std::move(recipe);
}

std::uint64_t* Storage::marksOf(std::uint32_t index) {
    if (index * markWords_ >= marks_.size()) {
        marks_.resize(ids_.indexCount() * markWords_);
    }
    return &marks_[index * markWords_];
}

void Storage::queueForSettling(std::uint32_t index, std::uint64_t* marks) {
    if ((marks[0] & 1U) == 0) {
        marks[0] |= 1U;
        unsettled_.push_back(index);
    }
}

void Storage::collectStrays(std::uint32_t index, std::vector<Pool*>& pools) const {
    for (std::size_t word = 0; word < markWords_ && index * markWords_ < marks_.size(); ++word) {
        std::uint64_t bits = marks_[index * markWords_ + word] & ~std::uint64_t{word == 0 ? 1U : 0U};
        for (; bits != 0; bits &= bits - 1) {
            pools.push_back(pools_[64 * word + static_cast<std::size_t>(std::countr_zero(bits))].get());
        }
    }
}

Slot Storage::addStray(Entity entity, Pool& pool) {
    beginChange();
    std::uint64_t* marks = marksOf(entity.index);
    marks[pool.index() / 64] |= std::uint64_t{1} << (pool.index() % 64);
    queueForSettling(entity.index, marks);
    const Row row = pool.strays().append(entity);
    return row.chunk->firstSlots[0] + row.index;
}

bool Storage::remove(Entity entity, Pool& pool) {
    const Slot slot = pool.slotOf(entity.index);
    if (slot == 0) {
        return false;
    }
    beginChange();
    pool.relink(entity.index, 0);
    if (pool.type().destroy != nullptr) {
        hidden_.push_back({&pool, slot});
    }
    const Row row = pool.rowAt(slot);
    std::uint64_t* marks = marksOf(entity.index);
    if (pool.isStray(slot)) {
        marks[pool.index() / 64] ^= std::uint64_t{1} << (pool.index() % 64);
        vacate(row);
    } else {
        row.chunk->setGap(row.index, true);
        queueForSettling(entity.index, marks);
    }
    if (ChangeLog* changes = pool.changes()) {
        changes->removed(entity);
    }
    return true;
}

void Storage::destroy(Entity entity) {
    beginChange();
    ids_.kill(entity);
    --size_;
    const Row home = homes_->rowAt(homes_->slotOf(entity.index));
    home.chunk->setGap(home.index, true);
    destroyed_.push_back(entity.index);
    for (const Pool* pool : watched_) {
        pool->changes()->destroyed(entity, pool->slotOf(entity.index) != 0);
    }
}

void Storage::vacate(Row row) {
    row.chunk->entities[row.index] = {};
    row.chunk->setGap(row.index, true);
    vacated_.push_back(row);
}

ChangeLog& Storage::watch(Pool& pool) {
    if (pool.changes() == nullptr) {
        pool.watch(std::make_unique<ChangeLog>(now_, ids_.indexCount()));
        watched_.push_back(&pool);
    }
    return *pool.changes();
}

} // namespace hibana::detail
