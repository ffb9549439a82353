#include <hibana/core/error.hpp>
#include <hibana/ecs/detail/storage.hpp>

#include <algorithm>

namespace hibana::detail {

void Storage::throwMoving() {
    throw Error("a component's move constructor, or the destructor of a moved-from one, used its world; give the type "
                "a move constructor that leaves the source with nothing to do");
}

Pool& Storage::addPool(const ComponentType& type) {
    Pool& added = *pools_.emplace_back(std::make_unique<Pool>(type, static_cast<std::uint32_t>(pools_.size())));
    poolsByType_.resize(std::max<std::size_t>(typeCount_, type.id() + 1));
    typeCount_ = poolsByType_.size();
    poolsByType_[type.id()] = &added;
    return added;
}

void Storage::addStrayPool(Pool& pool) { strayPools_.push_back({&pool}); }

void Storage::addHoledTable(Table& table) { holedTables_.push_back(&table); }

void Storage::strip(Pool& pool, Row home) {
    if (!home.chunk->stripped.contains(home.index)) {
        home.chunk->stripped.insert(home.index);
    }
    if (!std::exchange(home.chunk->table->listedAsStripped, true)) {
        strippedTables_.push_back(home.chunk->table);
    }
    if (!std::exchange(pool.missingFromHomes, true)) {
        strippedPools_.push_back(&pool);
    }
}

void Storage::destroy(Entity entity) {
    const Slot homeSlot = homes_->slotOf(entity);
    if (homeSlot == 0) {
        return;
    }
    beginChange();
    const Row home = homes_->rowAt(homeSlot);
    const bool stripped = home.chunk->stripped.size() > 0 && home.chunk->stripped.erase(home.index);
    const Slot* firstSlot = home.chunk->firstSlots.data();
    for (Pool* pool : home.chunk->table->columns()) {
        if (const Slot slot = *firstSlot++ + home.index; !stripped || pool->slotOf(entity) == slot) {
            hide(entity, *pool, slot);
        }
    }
    vacate(home);
    for (const StrayPool& each : strayPools_) {
        remove(entity, *each.pool);
    }
    for (const Pool* pool : watched_) {
        pool->changes()->forget(entity);
    }
    ids_.giveBack(entity);
    --size_;
}

ChangeLog& Storage::watch(Pool& pool) {
    if (pool.changes() == nullptr) {
        pool.watch(std::make_unique<ChangeLog>(now_, ids_.indexCount()));
        watched_.push_back(&pool);
    }
    return *pool.changes();
}

} // namespace hibana::detail
