#include <hibana/ecs/detail/pool.hpp>
#include <hibana/ecs/detail/table.hpp>

#include <algorithm>
#include <bit>

namespace hibana::detail {
namespace {

/// Chunks double from this size, so that a rare kind of entity takes little memory.
constexpr std::uint32_t fewestRows = 8;

} // namespace

std::uint32_t Chunk::nextGap(std::uint32_t row, std::uint32_t end) const {
    for (; gapCount > 0 && row < end; row = (row / 64 + 1) * 64) {
        if (const std::uint64_t ahead = gaps[row / 64] >> (row % 64); ahead != 0) {
            return std::min(end, row + static_cast<std::uint32_t>(std::countr_zero(ahead)));
        }
    }
    return end;
}

Table::Table(std::vector<Pool*> columns)
    : columns_(std::move(columns)), columnByPool_(columns_.back()->index() + 1, noColumn) {
    for (std::uint32_t column = 0; column < columns_.size(); ++column) {
        columnByPool_[columns_[column]->index()] = column;
    }
}

Table::~Table() {
    while (!chunks_.empty()) {
        freeLastChunk();
    }
}

void Table::openChunk() {
    if (chunksInUse_ == chunks_.size()) {
        const std::uint32_t capacity = std::clamp(rowCount(), fewestRows, mostRows);
        auto chunk = std::make_unique<Chunk>(Chunk{.table = this, .rowsBefore = rowCount(), .capacity = capacity});
        chunk->entities.resize(capacity);
        chunk->gaps.resize((capacity + 63) / 64);
        for (Pool* pool : columns_) {
            chunk->firstSlots.push_back(pool->allocatePage(*chunk));
        }
        chunks_.push_back(std::move(chunk));
    }
    last_ = chunks_[chunksInUse_++].get();
    chunksNeeded_ = std::max(chunksNeeded_, chunksInUse_);
}

void Table::dropLastRow() {
    last_->setGap(--last_->count, false);
    if (last_->count == 0) {
        last_ = --chunksInUse_ > 0 ? chunks_[chunksInUse_ - 1].get() : &none_;
    }
}

void Table::fill(Row vacated) {
    while (chunksInUse_ > 0 && !last_->entities[last_->count - 1]) {
        dropLastRow();
    }
    Chunk& chunk = *vacated.chunk;
    if (vacated.index >= chunk.count) {
        return;
    }
    const std::uint32_t lastRow = last_->count - 1;
    const Entity entity = chunk.entities[vacated.index] = last_->entities[lastRow];
    const bool whole = !last_->isGap(lastRow);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const Slot from = last_->firstSlots[column] + lastRow;
        if (Pool& pool = *columns_[column]; whole || pool.slotOf(entity.index) == from) {
            pool.relocate(entity.index, from, chunk.firstSlots[column] + vacated.index);
        }
    }
    chunk.setGap(vacated.index, !whole);
    dropLastRow();
}

bool Table::shrink() {
    while (chunks_.size() > chunksNeeded_) {
        freeLastChunk();
    }
    chunksNeeded_ = chunksInUse_;
    return chunks_.empty();
}

void Table::freeLastChunk() {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        columns_[column]->freePage(chunks_.back()->firstSlots[column]);
    }
    chunks_.pop_back();
}

} // namespace hibana::detail
