#include <hibana/core/error.hpp>
#include <hibana/core/scoped_value.hpp>
#include <hibana/ecs/detail/storage.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

/// For each kind of change, a frame settles this share of the world, or `fewestSettled` entities, so that none spikes.
constexpr std::size_t settledShare = 32;
constexpr std::size_t fewestSettled = 16;
/// Memory is given back when it has not been needed for this many frames.
constexpr std::uint64_t shrinkPeriod = 256;

} // namespace

void Storage::endFrame() {
    if (loops_ > 0) {
        throw Error("endFrame cannot run inside a query, or inside a component's destructor");
    }
    const Loop notReentered = beginLoop();
    runDestructors();

    const ScopedValue moving(moving_, true);
    settleSome();
    for (Table* table : holedTables_) {
        table->closeHoles();
    }
    holedTables_.clear();
    std::erase_if(strayPools_, [](const StrayPool& each) { return each.pool->strays().rowCount() == 0; });

    if (++frame_ % shrinkPeriod == 0) {
        tables_.shrink();
        for (const std::unique_ptr<Pool>& pool : pools_) {
            pool->strays().shrink();
        }
    }
    for (const Pool* pool : watched_) {
        pool->changes()->endFrame();
    }
    seen_ = now_++;
}

void Storage::runDestructors() {
    // A destructor may remove and replace more, so this goes on until both lists are done.
    for (std::size_t next = 0; next < hidden_.size() || !replaced_.empty();) {
        if (next < hidden_.size()) {
            const auto [destroy, component] = hidden_[next++];
            destroy(component);
        } else {
            const std::shared_ptr<void> old = std::move(replaced_.back());
            replaced_.pop_back();
        }
    }
    hidden_.clear();
}

void Storage::settleSome() {
    // Each birth pays for one more, so that entities put together with `add` settle at once.
    const std::size_t births = nextOrder_ - std::exchange(frameFirstOrder_, nextOrder_);
    const std::size_t budget = std::max(fewestSettled, size_ / settledShare) + births;

    for (const StrayPool& each : strayPools_) {
        for (const Slot slot : each.pool->removedStrays) {
            vacate(each.pool->rowAt(slot));
        }
        each.pool->removedStrays.clear();
    }
    for (StrayPool& each : strayPools_) {
        // A component added to a great many waits a frame, because it is often a mark that is soon removed.
        if (std::exchange(each.waited, true) || each.pool->strays().rowCount() <= budget) {
            settleStrays(each.pool->strays(), budget);
        }
    }
    settleStripped(budget);
}

void Storage::settleStripped(std::size_t most) {
    for (; !strippedTables_.empty(); strippedTables_.pop_back()) {
        Table& table = *strippedTables_.back();
        for (std::size_t index = 0; index < table.chunksInUse(); ++index) {
            const Chunk& chunk = table.chunk(index);
            for (std::uint32_t row = 0; chunk.stripped.size() > 0; --most) {
                if (most == 0) {
                    return;
                }
                row = chunk.stripped.first(row, chunk.count);
                settle(chunk.entities[row]);
            }
        }
        table.listedAsStripped = false;
    }
    for (; !strippedPools_.empty(); strippedPools_.pop_back()) {
        strippedPools_.back()->missingFromHomes = false;
    }
}

void Storage::settleStrays(const Table& strays, std::size_t most) {
    // The last ones, which leaves no rows to move into their holes.
    const auto first = static_cast<std::uint32_t>(strays.rowCount() - std::min<std::size_t>(strays.rowCount(), most));
    for (std::size_t index = 0; index < strays.chunksInUse(); ++index) {
        const Chunk& chunk = strays.chunk(index);
        for (std::uint32_t row = first - std::min(first, chunk.rowsBefore);
             row < chunk.count && chunk.holes.size() < chunk.count; ++row) {
            if (!chunk.holes.contains(row)) {
                settle(chunk.entities[row]);
            }
        }
    }
}

void Storage::settle(Entity entity) {
    const Row home = homes_->rowAt(homes_->slotOf(entity));
    Table& old = *home.chunk->table;
    Table* target = &old;
    if (home.chunk->stripped.erase(home.index)) {
        for (Pool* pool : old.columns()) {
            target = !pool->has(entity) ? &tables_.neighbour(*target, *pool) : target;
        }
    }
    for (const auto [pool, waited] : strayPools_) {
        if (const Slot slot = pool->slotOf(entity); slot != 0 && pool->isStray(slot)) {
            target = old.columnOf(pool->index()) == Table::noColumn ? &tables_.neighbour(*target, *pool) : target;
            vacate(pool->rowAt(slot));
        }
    }
    const Row row = target->append(entity);
    const Slot* firstSlot = row.chunk->firstSlots.data();
    for (Pool* pool : target->columns()) {
        pool->relocate(entity, pool->knownSlotOf(entity), *firstSlot++ + row.index);
    }
    vacate(home);
}

} // namespace hibana::detail
