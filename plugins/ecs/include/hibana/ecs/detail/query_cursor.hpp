#pragma once

#include <hibana/ecs/detail/query_term.hpp>
#include <hibana/ecs/detail/storage.hpp>

namespace hibana::detail {

/// Matches whose components are consecutive in every pool: indices into `QueryCursor::entities` and each term's `data`.
struct Run {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    [[nodiscard]] bool empty() const { return begin == end; }
};

/// Finds a query's matches, a run at a time. It visits the home tables that have all the required columns, and then
/// the strays of the required pools.
class QueryCursor {
public:
    /// Every call takes the same `terms`. `filters` says whether any of them filters.
    QueryCursor(Storage& storage, std::span<Term> terms, bool filters);

    /// Points the terms at the next run. It is empty at the end.
    [[nodiscard]] Run next(std::span<Term> terms) {
        const Run run = plain_ ? takePlainRows() : Run{};
        return run.empty() ? search(terms) : run;
    }
    [[nodiscard]] const Entity* entities() const { return entities_; }

    /// Whether handing out a run's components must be followed by `markWritten`.
    [[nodiscard]] bool writesWatched() const { return writesWatched_; }

    /// The world changed while the entity at this index of the run was being visited.
    void interrupt(std::span<const Term> terms, std::uint32_t index);

private:
    /// With the holes, the rows that a run must stop at.
    [[nodiscard]] const RowSet& skippedRows() const { return strippedRowsMatter_ ? chunk_->stripped : chunk_->holes; }

    /// The rows up to the next hole or stripped row. It steps over a hole, and leaves the rest to `search`.
    Run takePlainRows() {
        const Run run{row_, RowSet::firstInEither(chunk_->holes, skippedRows(), row_, end_)};
        plain_ = run.end < end_ && chunk_->holes.contains(run.end);
        row_ = plain_ ? run.end + 1 : run.end;
        return run;
    }

    Run search(std::span<Term> terms);
    bool nextChunk(std::span<Term> terms);
    bool nextTable(std::span<Term> terms);
    void judge(std::span<const Term> terms);
    void pointAtChunk(std::span<Term> terms);
    Run takeWholeRows(std::span<Term> terms, std::uint32_t stop);
    Run takeOddRow(std::span<Term> terms);
    std::uint32_t firstOddRow(std::span<const Term> terms);
    [[nodiscard]] bool isVisitedHere(std::span<const Term> terms, std::uint32_t row) const;

    const Chunk* chunk_ = nullptr;
    const Entity* entities_ = nullptr;
    std::uint32_t row_ = 0;
    std::uint32_t end_ = 0;
    /// The rest of the chunk matches but for its holes and stripped rows, and the terms point at it.
    bool plain_ = false;
    /// The terms point at one entity, not at the chunk.
    bool alone_ = false;

    // What `judge` found.
    Verdict verdict_ = Verdict::No;
    bool straysMatter_ = false;
    bool strippedRowsMatter_ = false;
    bool writesWatched_ = false;
    /// Whether the terms ask for more than having components.
    bool filters_;
    /// Drops when a run is cut short and then doubles, so that looking ahead never costs more than the loop.
    std::uint32_t longestRun_ = mostRows;

    Storage::Loop storage_;
    Tick seen_;
    std::uint64_t orderLimit_;
    Pool* driver_;
    std::size_t tableCount_ = 0;
    std::size_t tableIndex_ = 0;
    /// While visiting strays, one more than the index of the term they belong to.
    std::size_t strayTerm_ = 0;
    const Table* table_ = nullptr;
    std::size_t chunkIndex_ = 0;
};

} // namespace hibana::detail
