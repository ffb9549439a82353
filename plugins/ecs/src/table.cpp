#include <hibana/ecs/detail/pool.hpp>
#include <hibana/ecs/detail/table.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

/// The first chunk is small, so that a rare kind of entity takes little memory. Later ones grow fast, because a query
/// pays for each.
constexpr std::uint32_t fewestRows = 16;
constexpr std::uint32_t growth = 16;

} // namespace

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
        const std::uint32_t capacity = std::max(fewestRows, growth * std::min(rowCount_, mostRows / growth));
        auto chunk = std::make_unique<Chunk>(Chunk{.table = this, .rowsBefore = rowCount_, .capacity = capacity});
        chunk->entities.resize(capacity);
        for (Pool* pool : columns_) {
            chunk->firstSlots.push_back(pool->allocatePage(*chunk));
        }
        chunks_.push_back(std::move(chunk));
    }
    last_ = chunks_[chunksInUse_++].get();
    room_ += last_->capacity;
    chunksNeeded_ = std::max(chunksNeeded_, chunksInUse_);
}

void Table::dropLastRows(std::uint32_t count) {
    rowCount_ -= count;
    last_->count -= count;
    if (last_->count == 0) {
        room_ = rowCount_;
        last_ = --chunksInUse_ > 0 ? chunks_[chunksInUse_ - 1].get() : nullptr;
    }
}

void Table::dropTrailingHoles() {
    while (last_ != nullptr && last_->holes.contains(last_->count - 1)) {
        const bool allHoles = last_->holes.size() == last_->count;
        if (allHoles) {
            last_->holes = {};
        } else {
            last_->holes.erase(last_->count - 1);
        }
        dropLastRows(allHoles ? last_->count : 1);
    }
}

void Table::moveLastRowTo(Row hole) {
    const Row from{last_, last_->count - 1};
    const Entity entity = hole.chunk->entities[hole.index] = last_->entities[from.index];
    const bool stripped = last_->stripped.erase(from.index);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        if (Pool& pool = *columns_[column]; !stripped || pool.slotOf(entity) == from.slot(column)) {
            pool.relocate(entity, from.slot(column), hole.slot(column));
        }
    }
    if (stripped) {
        hole.chunk->stripped.insert(hole.index);
    }
    hole.chunk->holes.erase(hole.index);
    dropLastRows(1);
}

void Table::closeHoles() {
    dropTrailingHoles();
    for (std::size_t index = 0; index < chunksInUse_; ++index) {
        Chunk& chunk = *chunks_[index];
        for (std::uint32_t row = 0; chunk.holes.size() > 0;) {
            row = chunk.holes.first(row, chunk.count);
            moveLastRowTo({&chunk, row});
            dropTrailingHoles();
        }
    }
    holeCount_ = 0;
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
