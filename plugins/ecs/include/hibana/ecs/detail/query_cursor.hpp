#pragma once

#include <hibana/ecs/detail/storage.hpp>

namespace hibana::detail {

enum class TermKind : std::uint8_t { With, Without, Optional, Added, Changed, Removed };

/// One component type of a query, and the state that a loop keeps for it.
struct Term {
    Pool* pool = nullptr;
    TermKind kind = TermKind::With;
    /// Neighbours with the same number, other than 0, are the alternatives of one `Or`.
    std::uint8_t group = 0;
    bool fetches = false;
    bool writes = false;

    /// Its first component in the current run; null if the run has none.
    void* data = nullptr;
    /// The slot of row 0 in the current chunk; 0 if the chunk has no such column.
    Slot firstSlot = 0;
    /// How many strays its pool had when the loop began.
    std::uint32_t strayCount = 0;

    [[nodiscard]] bool isRequired() const {
        return group == 0 && (kind == TermKind::With || kind == TermKind::Added || kind == TermKind::Changed);
    }
};

/// Whether a living entity passes all the terms.
[[nodiscard]] bool matches(std::span<const Term> terms, Entity entity, Tick seen);
/// Points the terms at one entity's components.
void fetch(std::span<Term> terms, Entity entity);
/// Counts the components that the terms write as changed.
void markWritten(std::span<const Term> terms, std::span<const Entity> entities);

/// Finds a query's matches as *runs*: entities whose components are consecutive in every pool. It visits the home
/// tables that have all the required columns, and then the strays of the required pools.
class QueryCursor {
public:
    /// Every call takes the same `terms`.
    QueryCursor(Storage& storage, std::span<Term> terms, Tick seen);

    /// Points the terms at the next run and returns its entities; none at the end.
    [[nodiscard]] std::span<const Entity> next(std::span<Term> terms);
    /// The world changed with this many entities of the run still to visit, so they must be looked at again.
    void giveBack(std::size_t unvisited) {
        row_ -= static_cast<std::uint32_t>(unvisited);
        longestRun_ = 1;
    }

    /// What is known of all the whole rows of a chunk.
    enum class Verdict : std::uint8_t { No, Depends, Yes };

private:
    bool nextChunk(std::span<Term> terms);
    bool nextTable(std::span<Term> terms);
    void judgeChunk(std::span<const Term> terms);
    std::span<const Entity> takeWholeRows(std::span<Term> terms);
    [[nodiscard]] bool ownsOddRow(std::span<const Term> terms, Entity entity) const;

    Storage::Loop storage_;
    Tick seen_;
    std::uint64_t orderLimit_;
    Pool* driver_;
    std::size_t tableCount_ = 0;
    std::size_t tableIndex_ = 0;
    /// While visiting strays, one more than the index of the term they belong to.
    std::size_t strayTerm_ = 0;

    const Table* table_ = nullptr;
    const Chunk* chunk_ = nullptr;
    std::size_t chunkIndex_ = 0;
    std::uint32_t row_ = 0;
    std::uint32_t end_ = 0;
    /// Drops to 1 when a run is given back and then doubles, so that looking ahead never costs more than the loop.
    std::uint32_t longestRun_ = mostRows;
    Version judged_{};
    Verdict verdict_ = Verdict::No;
    bool optionalStrays_ = false;
};

} // namespace hibana::detail
