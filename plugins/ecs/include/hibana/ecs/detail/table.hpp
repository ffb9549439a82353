#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/ecs/detail/row_set.hpp>
#include <hibana/ecs/entity.hpp>

#include <memory>
#include <vector>

namespace hibana::detail {

class Pool;
class Table;

/// A place in a pool: a page above `rowBits` bits of row. Page 0 is never used, so slot 0 means "none".
using Slot = std::uint32_t;

[[nodiscard]] inline std::uint32_t rowOf(Slot slot) { return slot % mostRows; }

/// Consecutive rows of a table. Each column is one page of that column's pool.
struct Chunk {
    Table* table = nullptr;
    /// The number of rows in the table's earlier chunks, which are all full.
    std::uint32_t rowsBefore = 0;
    std::uint32_t capacity = 0;
    std::uint32_t count = 0;
    std::vector<Entity> entities{};
    /// The slot of row 0, for each column.
    std::vector<Slot> firstSlots{};
    /// Rows that their entity has left.
    RowSet holes{};
    /// Rows whose entity has lost one of the columns.
    RowSet stripped{};
};

struct Row {
    Chunk* chunk = nullptr;
    std::uint32_t index = 0;

    [[nodiscard]] Slot slot(std::size_t column) const { return chunk->firstSlots[column] + index; }
};

/// Entities whose components lie in the same order in several pools, so that a query walks plain arrays.
class Table : Pinned {
public:
    static constexpr std::uint32_t noColumn = 0xFFFFFFFF;

    /// `columns` is sorted by pool index.
    explicit Table(std::vector<Pool*> columns);
    ~Table();

    [[nodiscard]] const std::vector<Pool*>& columns() const { return columns_; }
    [[nodiscard]] std::uint32_t columnOf(std::uint32_t poolIndex) const {
        return poolIndex < columnByPool_.size() ? columnByPool_[poolIndex] : noColumn;
    }

    /// Holes included.
    [[nodiscard]] std::uint32_t rowCount() const { return rowCount_; }
    [[nodiscard]] std::size_t chunksInUse() const { return chunksInUse_; }
    [[nodiscard]] Chunk& chunk(std::size_t index) const { return *chunks_[index]; }

    /// Adds a row whose components are yet to be constructed. Nothing moves.
    Row append(Entity entity) {
        if (rowCount_ == room_) {
            openChunk();
        }
        ++rowCount_;
        const std::uint32_t row = last_->count++;
        last_->entities[row] = entity;
        return {last_, row};
    }

    /// Makes a hole of a row. Returns whether it is the table's only one.
    bool vacate(Row row) {
        row.chunk->holes.insert(row.index);
        return holeCount_++ == 0;
    }
    /// Moves the last rows into the holes.
    void closeHoles();
    /// Frees the chunks that have not been needed since the last call. Returns whether it has been empty all along.
    bool shrink();

    /// By pool index, the table with that column added or taken away, where it is known.
    std::vector<Table*> neighbours;
    /// Whether storage has it listed as one that may have stripped rows.
    bool listedAsStripped = false;

private:
    void openChunk();
    void dropLastRows(std::uint32_t count);
    void dropTrailingHoles();
    void moveLastRowTo(Row hole);
    void freeLastChunk();

    Chunk* last_ = nullptr;
    std::uint32_t rowCount_ = 0;
    /// The rows that the chunks in use can hold.
    std::uint32_t room_ = 0;
    std::uint32_t holeCount_ = 0;
    std::vector<Pool*> columns_;
    std::vector<std::uint32_t> columnByPool_;
    std::vector<std::unique_ptr<Chunk>> chunks_;
    std::size_t chunksInUse_ = 0;
    std::size_t chunksNeeded_ = 0;
};

} // namespace hibana::detail
