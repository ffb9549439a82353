#include <hibana/ecs/detail/query_cursor.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

bool isOptionalElsewhere(const Term& term) { return term.kind == TermKind::Optional && term.column == Table::noColumn; }

} // namespace

QueryCursor::QueryCursor(Storage& storage, std::span<Term> terms)
    : storage_(storage.beginLoop()), seen_(storage.seenTick()), orderLimit_(storage.nextOrder()),
      driver_(&storage.homes()) {
    for (Term& term : terms) {
        filters_ = filters_ || term.group != 0 || (term.kind != TermKind::With && term.kind != TermKind::Optional);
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
    optionalStrays_ = strippedRowsMatter_ = writesWatched_ = false;
    for (const Term& term : terms) {
        optionalStrays_ = optionalStrays_ || (isOptionalElsewhere(term) && term.pool->strays().rowCount() > 0);
        strippedRowsMatter_ = strippedRowsMatter_ || term.pool->missingFromHomes;
        writesWatched_ = writesWatched_ || (term.writes && term.pool->changes() != nullptr);
    }
}

Run QueryCursor::search(std::span<Term> terms) {
    while (row_ < end_ || nextChunk(terms)) {
        Run run;
        if (chunk_->holes.contains(row_)) {
            ++row_;
        } else if (strayTerm_ != 0 || (strippedRowsMatter_ && chunk_->stripped.contains(row_))) {
            const std::uint32_t row = row_++;
            const Entity entity = chunk_->entities[row];
            if (isVisitedHere(terms, row) && (!filters_ || matches(terms, entity, seen_))) {
                run = takeAlone(terms, row);
            }
        } else {
            const RowSet& odd = strippedRowsMatter_ ? chunk_->stripped : chunk_->holes;
            run = takeWholeRows(terms,
                                RowSet::firstInEither(chunk_->holes, odd, row_, std::min(end_, row_ + longestRun_)));
        }
        if (!run.empty()) {

            return run;
        }
    }
    return {};
}

/// An entity is visited at home if all its required components are there, and else with the first that is a stray.
bool QueryCursor::isVisitedHere(std::span<const Term> terms, std::uint32_t row) const {
    const Entity entity = chunk_->entities[row];
    if (strayTerm_ > 0 && terms[strayTerm_ - 1].pool->slotOf(entity) != chunk_->firstSlots[0] + row) {
        return false;
    }
    for (const Term& term :
         strayTerm_ == 0 ? terms : terms.first(strayTerm_ - 1)) { // NOLINT(readability-use-anyofallof)
        if (term.isRequired()) {
            if (const Slot slot = term.pool->slotOf(entity); slot == 0 || term.pool->isStray(slot)) {
                return false;
            }
        }
    }
    return true;
}

Run QueryCursor::takeAlone(std::span<Term> terms, std::uint32_t row) {
    alone_ = true;
    entities_ = &chunk_->entities[row];
    return {0, fetch(terms, *entities_) ? 1U : 0U};
}

Run QueryCursor::takeWholeRows(std::span<Term> terms, std::uint32_t stop) {
    longestRun_ = std::min(2 * longestRun_, mostRows);
    std::uint32_t first = verdict_ == Verdict::No ? stop : row_;
    row_ = stop;
    if (verdict_ == Verdict::Depends || optionalStrays_) {
        const auto passes = [&](std::uint32_t row) {
            return verdict_ == Verdict::Yes || matches(terms, chunk_->entities[row], seen_);
        };
        const auto hasOptionalStray = [&](std::uint32_t row) {
            return optionalStrays_ && std::ranges::any_of(terms, [&](const Term& term) {
                       return isOptionalElsewhere(term) && term.pool->has(chunk_->entities[row]);
                   });
        };
        while (first < stop && !passes(first)) {
            ++first;
        }
        if (first == stop) {
            return {};
        }
        row_ = first + 1;
        if (hasOptionalStray(first)) {
            return takeAlone(terms, first);
        }
        while (row_ < stop && passes(row_) && !hasOptionalStray(row_)) {
            ++row_;
        }
    } else {
        plain_ = verdict_ == Verdict::Yes && longestRun_ == mostRows &&
                 (!strippedRowsMatter_ || chunk_->stripped.size() == 0);
    }
    if (std::exchange(alone_, false)) {
        pointAtChunk(terms);
    }
    return {first, row_};
}

void QueryCursor::pointAtChunk(std::span<Term> terms) {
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
