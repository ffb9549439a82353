#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/ecs/entity.hpp>

#include <memory>
#include <vector>

namespace hibana::detail {

class Pool;
class Table;

/// A place in a pool: a page above `rowBits` bits of row. Page 0 is never used, so slot 0 means "none".
using Slot = std::uint32_t;
inline constexpr unsigned rowBits = 12;
inline constexpr std::uint32_t mostRows = 1U << rowBits;

[[nodiscard]] inline std::uint32_t rowOf(Slot slot) { return slot % mostRows; }

/// Consecutive rows of a table. Each column is one page of that column's pool.
struct Chunk {
    Table* table = nullptr;
    /// The number of rows in the table's earlier chunks, which are all full.
    std::uint32_t rowsBefore = 0;
    std::uint32_t capacity = 0;
    std::uint32_t count = 0;
    std::uint32_t gapCount = 0;
    /// Null in a row that has been vacated.
    std::vector<Entity> entities{};
    /// The slot of row 0, for each column.
    std::vector<Slot> firstSlots{};
    /// A bit for each row that is not whole: its entity is gone, or has lost one of the columns.
    std::vector<std::uint64_t> gaps{};

    [[nodiscard]] bool isGap(std::uint32_t row) const { return (gaps[row / 64] >> (row % 64) & 1U) != 0; }
    void setGap(std::uint32_t row, bool gap) {
        if (isGap(row) != gap) {
            gaps[row / 64] ^= std::uint64_t{1} << (row % 64);
            gapCount = gap ? gapCount + 1 : gapCount - 1;
        }
    }
    /// The first gap from `row` on, or `end` if none comes before it.
    [[nodiscard]] std::uint32_t nextGap(std::uint32_t row, std::uint32_t end) const;
};

struct Row {
    Chunk* chunk = nullptr;
    std::uint32_t index = 0;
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

    /// Gaps included.
    [[nodiscard]] std::uint32_t rowCount() const { return last_->rowsBefore + last_->count; }
    [[nodiscard]] std::size_t chunksInUse() const { return chunksInUse_; }
    [[nodiscard]] Chunk& chunk(std::size_t index) const { return *chunks_[index]; }

    /// Adds a row whose components are yet to be constructed. Nothing moves.
    Row append(Entity entity) {
        if (last_->count == last_->capacity) {
            openChunk();
        }
        const std::uint32_t row = last_->count++;
        last_->entities[row] = entity;
        return {last_, row};
    }

    /// Closes up a vacated row, by moving the last one into it.
    void fill(Row vacated);
    /// Frees the chunks that have not been needed since the last call. Returns whether it has been empty all along.
    bool shrink();

private:
    void openChunk();
    void dropLastRow();
    void freeLastChunk();

    std::vector<Pool*> columns_;
    std::vector<std::uint32_t> columnByPool_;
    std::vector<std::unique_ptr<Chunk>> chunks_;
    /// The last chunk in use; `none_` while the table is empty.
    Chunk* last_ = &none_;
    std::size_t chunksInUse_ = 0;
    std::size_t chunksNeeded_ = 0;
    Chunk none_;
};

} // namespace hibana::detail
