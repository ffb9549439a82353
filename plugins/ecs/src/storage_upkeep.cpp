#include "storage_tables.hpp"

#include <hibana/core/error.hpp>
#include <hibana/core/scoped_value.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

/// A frame settles at most this share of the world, or `fewestSettled` entities, besides its own newborn.
constexpr std::size_t settledShare = 32;
constexpr std::size_t fewestSettled = 16;
/// Memory is given back when it has not been needed for this many frames.
constexpr std::uint64_t shrinkPeriod = 256;

void destroyAt(Pool& pool, std::uint32_t entity, Slot slot) {
    pool.relink(entity, 0);
    if (pool.type().destroy != nullptr) {
        pool.type().destroy(pool.address(slot));
    }
}

} // namespace

void Storage::endFrame() {
    if (loops_ > 0) {
        throw Error("endFrame cannot run inside a query, or inside a component's destructor");
    }
    const Loop notReentered = beginLoop();
    runDestructors();

    const ScopedValue moving(moving_, true);
    settleSome();
    for (const Row row : vacated_) {
        row.chunk->table->fill(row);
    }
    vacated_.clear();
    if (++frame_ % shrinkPeriod == 0) {
        shrink();
    }
    for (const Pool* pool : watched_) {
        pool->changes()->endFrame();
    }
    seen_ = now_++;
}

void Storage::runDestructors() {
    // A destructor may remove and destroy more, so each list is read by index and until all are done.
    for (std::size_t nextHidden = 0, nextDestroyed = 0;;) {
        if (nextHidden < hidden_.size()) {
            const auto [pool, slot] = hidden_[nextHidden++];
            pool->type().destroy(pool->address(slot));
        } else if (nextDestroyed < destroyed_.size()) {
            bury(destroyed_[nextDestroyed++]);
        } else if (!replaced_.empty()) {
            const std::shared_ptr<void> old = std::move(replaced_.back());
            replaced_.pop_back();
        } else {
            break;
        }
    }
    hidden_.clear();
    destroyed_.clear();
}

void Storage::bury(std::uint32_t index) {
    const Row home = homes_->rowAt(homes_->slotOf(index));
    const std::vector<Pool*>& columns = home.chunk->table->columns();
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (const Slot slot = home.chunk->firstSlots[column] + home.index; columns[column]->slotOf(index) == slot) {
            destroyAt(*columns[column], index, slot);
        }
    }
    vacate(home);

    scratch_.clear();
    collectStrays(index, scratch_);
    for (Pool* pool : scratch_) {
        const Slot slot = pool->slotOf(index);
        marksOf(index)[pool->index() / 64] ^= std::uint64_t{1} << (pool->index() % 64);
        vacate(pool->rowAt(slot));
        destroyAt(*pool, index, slot);
    }
    ids_.recycle(index);
}

void Storage::settleSome() {
    // An entity put together with `add` in the frame of its birth settles at once: that is part of creating it.
    if (nextOrder_ != frameFirstOrder_) {
        const auto settleNewborn = [this](std::uint32_t index) {
            const Slot home = homes_->slotOf(index);
            const bool newborn = home != 0 && homes_->at<CreationOrder>(home)->value >= frameFirstOrder_;
            if (newborn) {
                settle(index);
            }
            return newborn;
        };
        const auto thisFrames = unsettled_.begin() + static_cast<std::ptrdiff_t>(unsettledOld_);
        unsettled_.erase(std::remove_if(thisFrames, unsettled_.end(), settleNewborn), unsettled_.end());
        frameFirstOrder_ = nextOrder_;
    }
    // Any other waits a frame, in case the change is undone, and then takes its turn, so that no frame spikes.
    const std::size_t end = std::min(unsettledOld_, unsettledDone_ + std::max(fewestSettled, size_ / settledShare));
    while (unsettledDone_ < end) {
        settle(unsettled_[unsettledDone_++]);
    }
    if (2 * unsettledDone_ >= unsettled_.size()) {
        unsettled_.erase(unsettled_.begin(), unsettled_.begin() + static_cast<std::ptrdiff_t>(unsettledDone_));
        unsettledDone_ = 0;
    }
    unsettledOld_ = unsettled_.size();
}

void Storage::settle(std::uint32_t index) {
    scratch_.clear();
    collectStrays(index, scratch_);
    std::fill_n(marksOf(index), markWords_, 0);
    const Slot homeSlot = homes_->slotOf(index);
    const Row home = homes_->rowAt(homeSlot);
    if (homeSlot == 0 || (scratch_.empty() && !home.chunk->isGap(home.index))) {
        return;
    }
    for (const Pool* pool : scratch_) {
        vacate(pool->rowAt(pool->slotOf(index)));
    }
    const std::vector<Pool*>& columns = home.chunk->table->columns();
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column]->slotOf(index) == home.chunk->firstSlots[column] + home.index) {
            scratch_.push_back(columns[column]);
        }
    }
    const Row row = tables_->obtain(scratch_).append(home.chunk->entities[home.index]);
    for (std::size_t column = 0; column < scratch_.size(); ++column) {
        scratch_[column]->relocate(index, scratch_[column]->slotOf(index), row.chunk->firstSlots[column] + row.index);
    }
    vacate(home);
}

void Storage::shrink() {
    std::vector<const Table*> unused;
    for (const auto& [columns, table] : tables_->byColumns) {
        if (table->shrink()) {
            unused.push_back(table.get());
        }
    }
    std::ranges::sort(unused);
    const auto isUnused = [&unused](const Table* table) { return std::ranges::binary_search(unused, table); };
    for (const std::unique_ptr<Pool>& pool : pools_) {
        pool->strays().shrink();
        std::erase_if(pool->tables(), isUnused);
    }
    for (Recipe& recipe : recipes_) {
        recipe.table = isUnused(recipe.table) ? nullptr : recipe.table;
    }
    std::erase_if(tables_->byColumns, [&isUnused](const auto& entry) { return isUnused(entry.second.get()); });
}

} // namespace hibana::detail
