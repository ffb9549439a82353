#include <hibana/ecs/detail/query_cursor.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

/// Whether an entity of the current table may have this component, although the table has no such column.
bool mayBeStray(const Term& term) { return term.column == Table::noColumn && term.pool->strays().rowCount() > 0; }

/// The first row that may pass the terms which ask for a change.
std::uint32_t skipUnchanged(std::span<const Term> terms, const Chunk& chunk, Run rows, Tick seen) {
    for (const Term& term : terms) {
        // Adding counts as a change too.
        const ChangeLog* changes = term.isRequired() && term.kind != TermKind::With ? term.pool->changes() : nullptr;
        while (changes != nullptr && !rows.empty() &&
               changes->stampsOf(chunk.entities[rows.begin].index).changed <= seen) {
            ++rows.begin;
        }
    }
    return rows.begin;
}

} // namespace

QueryCursor::QueryCursor(Storage& storage, std::span<Term> terms, bool filters)
    : filters_(filters), storage_(storage.beginLoop()), seen_(storage.seenTick()), orderLimit_(storage.nextOrder()),
      driver_(&storage.homes()) {
    for (Term& term : terms) {
        if (term.isRequired()) {
            term.strayCount = term.pool->strays().rowCount();
            driver_ = term.pool->tables().size() < driver_->tables().size() ? term.pool : driver_;
        }
    }
    tableCount_ = driver_->tables().size();
}

void QueryCursor::interrupt(std::span<const Term> terms, std::uint32_t index) {
    row_ = alone_ ? row_ : index + 1;
    longestRun_ = 1;
    plain_ = false;
    judge(terms);
}

void QueryCursor::judge(std::span<const Term> terms) {
    verdict_ = filters_ ? judgeTable(terms) : Verdict::Yes;
    straysMatter_ = strippedRowsMatter_ = writesWatched_ = false;
    for (const Term& term : terms) {
        straysMatter_ = straysMatter_ || mayBeStray(term);
        strippedRowsMatter_ = strippedRowsMatter_ || term.pool->missingFromHomes;
        writesWatched_ = writesWatched_ || (term.writes && term.pool->changes() != nullptr);
    }
}

Run QueryCursor::search(std::span<Term> terms) {
    while (row_ < end_ || nextChunk(terms)) {
        Run run;
        if (strayTerm_ != 0 || chunk_->holes.contains(row_) ||
            (strippedRowsMatter_ && chunk_->stripped.contains(row_))) {
            run = takeOddRow(terms);
        } else if (verdict_ == Verdict::Yes && !straysMatter_ && longestRun_ == mostRows) {
            plain_ = true;
            pointAtChunk(terms);
            run = takePlainRows();
        } else {
            const std::uint32_t odd = firstOddRow(terms);
            run = odd > row_ ? takeWholeRows(terms, odd) : takeOddRow(terms);
        }
        if (!run.empty()) {
            return run;
        }
    }
    return {};
}

/// A row is odd if its table's columns do not tell which of the query's components its entity has.
std::uint32_t QueryCursor::firstOddRow(std::span<const Term> terms) {
    const std::uint32_t limit = std::min(end_, row_ + longestRun_);
    std::uint32_t odd = RowSet::firstInEither(chunk_->holes, skippedRows(), row_, limit);
    for (const Term& term : straysMatter_ ? terms : terms.first(0)) {
        if (mayBeStray(term)) {
            const Entity* entities = chunk_->entities.data();
            const auto has = [pool = term.pool](Entity entity) { return pool->has(entity); };
            odd = static_cast<std::uint32_t>(std::find_if(entities + row_, entities + odd, has) - entities);
        }
    }
    const bool scans = straysMatter_ || verdict_ == Verdict::Depends;
    longestRun_ = std::min(scans && odd < limit ? 2 * (odd - row_) + 2 : 2 * longestRun_, mostRows);
    return odd;
}

/// An entity is visited at home if all its required components are there, and else with the first that is a stray.
bool QueryCursor::isVisitedHere(std::span<const Term> terms, std::uint32_t row) const {
    const Entity entity = chunk_->entities[row];
    if (strayTerm_ > 0 && terms[strayTerm_ - 1].pool->slotOf(entity) != chunk_->firstSlots[0] + row) {
        return false;
    }
    return std::ranges::all_of(strayTerm_ == 0 ? terms : terms.first(strayTerm_ - 1), [entity](const Term& term) {
        return !term.isRequired() || (term.pool->has(entity) && !term.pool->isStray(term.pool->knownSlotOf(entity)));
    });
}

Run QueryCursor::takeOddRow(std::span<Term> terms) {
    plain_ = false;
    const std::uint32_t row = row_++;
    if (chunk_->holes.contains(row) || !isVisitedHere(terms, row)) {
        return {};
    }
    alone_ = true;
    entities_ = &chunk_->entities[row];
    return {0, fetch(terms, *entities_) && (!filters_ || matches(terms, *entities_, seen_)) ? 1U : 0U};
}

Run QueryCursor::takeWholeRows(std::span<Term> terms, std::uint32_t stop) {
    Run run{verdict_ == Verdict::No ? stop : row_, stop};
    if (verdict_ == Verdict::Depends) {
        const auto passes = [&](std::uint32_t row) { return matches(terms, chunk_->entities[row], seen_); };
        run.begin = skipUnchanged(terms, *chunk_, run, seen_);
        while (!run.empty() && !passes(run.begin)) {
            run.begin = skipUnchanged(terms, *chunk_, {run.begin + 1, stop}, seen_);
        }
        for (run.end = std::min(run.begin + 1, stop); run.end < stop && passes(run.end);) {
            ++run.end;
        }
        longestRun_ = run.end < stop ? std::min(2 * (run.end - row_), mostRows) : longestRun_;
    }
    row_ = run.end;
    pointAtChunk(terms);
    return run;
}

void QueryCursor::pointAtChunk(std::span<Term> terms) {
    if (!std::exchange(alone_, false)) {
        return;
    }
    entities_ = chunk_->entities.data();
    for (Term& term : terms) {
        term.data = term.column != Table::noColumn ? term.pool->address(chunk_->firstSlots[term.column]) : nullptr;
    }
}

bool QueryCursor::nextChunk(std::span<Term> terms) {
    plain_ = false;
    alone_ = true;
    for (row_ = end_ = 0; end_ == 0;) {
        while (table_ == nullptr || chunkIndex_ == table_->chunksInUse()) {
            if (!nextTable(terms)) {
                return false;
            }
        }
        chunk_ = &table_->chunk(chunkIndex_++);
        end_ = chunk_->count;
        // What came into being during the loop lies at the end of its table, and is left out.
        if (strayTerm_ > 0) {
            const std::uint32_t known = terms[strayTerm_ - 1].strayCount;
            end_ = std::min(end_, known - std::min(known, chunk_->rowsBefore));
        } else if (storage_->nextOrder() != orderLimit_) {
            const CreationOrder* orders = storage_->homes().at<CreationOrder>(chunk_->firstSlots[0]);
            while (end_ > 0 && orders[end_ - 1].value >= orderLimit_) {
                --end_;
            }
        }
    }
    return true;
}

bool QueryCursor::nextTable(std::span<Term> terms) {
    chunkIndex_ = 0;
    table_ = nullptr;
    while (table_ == nullptr && tableIndex_ < tableCount_) {
        const Table* table = driver_->tables()[tableIndex_++];
        bool fits = table->rowCount() > 0;
        for (auto term = terms.begin(); fits && term != terms.end(); ++term) {
            term->column = table->columnOf(term->pool->index());
            fits = term->column != Table::noColumn || !term->isRequired();
        }
        table_ = fits ? table : nullptr;
    }
    while (table_ == nullptr && strayTerm_ < terms.size()) {
        const Term& term = terms[strayTerm_++];
        table_ = term.strayCount > 0 ? &term.pool->strays() : nullptr;
    }
    if (table_ != nullptr) {
        judge(terms);
    }
    return table_ != nullptr;
}

} // namespace hibana::detail
