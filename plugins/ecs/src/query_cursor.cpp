#include <hibana/ecs/detail/query_cursor.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

using Verdict = QueryCursor::Verdict;

/// The least of the verdicts, where each `Or` counts as the greatest of its alternatives.
Verdict combine(std::span<const Term> terms, const auto& verdictOf) {
    Verdict all = Verdict::Yes;
    for (std::size_t i = 0; i < terms.size() && all != Verdict::No;) {
        const std::uint8_t group = terms[i].group;
        Verdict any = verdictOf(terms[i++]);
        for (; group != 0 && i < terms.size() && terms[i].group == group; ++i) {
            any = std::max(any, verdictOf(terms[i]));
        }
        all = std::min(all, any);
    }
    return all;
}

bool passes(const Term& term, bool has, Entity entity, Tick seen) {
    switch (term.kind) {
    case TermKind::With:
        return has;
    case TermKind::Without:
        return !has;
    case TermKind::Added:
        return has && term.pool->changes()->stampsOf(entity.index).added > seen;
    case TermKind::Changed:
        return has && term.pool->changes()->stampsOf(entity.index).changed > seen;
    case TermKind::Removed:
        return !has && term.pool->changes()->stampsOf(entity.index).removed > seen;
    case TermKind::Optional:
        break;
    }
    return true;
}

bool passesAll(std::span<const Term> terms, Entity entity, Tick seen, const auto& has) {
    return combine(terms, [&](const Term& term) {
               return passes(term, has(term), entity, seen) ? Verdict::Yes : Verdict::No;
           }) == Verdict::Yes;
}

bool mayBeStray(const Term& term) { return term.firstSlot == 0 && term.pool->strays().rowCount() > 0; }

Verdict verdictForChunk(const Term& term) {
    const bool has = term.firstSlot != 0;
    if (term.kind == TermKind::Optional) {
        return Verdict::Yes;
    }
    if (mayBeStray(term)) {
        return Verdict::Depends;
    }
    if (term.kind == TermKind::With || term.kind == TermKind::Without) {
        return has == (term.kind == TermKind::With) ? Verdict::Yes : Verdict::No;
    }
    return has == (term.kind == TermKind::Removed) ? Verdict::No : Verdict::Depends;
}

} // namespace

bool matches(std::span<const Term> terms, Entity entity, Tick seen) {
    return passesAll(terms, entity, seen, [entity](const Term& term) { return term.pool->slotOf(entity.index) != 0; });
}

void fetch(std::span<Term> terms, Entity entity) {
    for (Term& term : terms) {
        const Slot slot = term.fetches ? term.pool->slotOf(entity.index) : 0;
        term.data = slot != 0 ? term.pool->address(slot) : nullptr;
    }
}

void markWritten(std::span<const Term> terms, std::span<const Entity> entities) {
    for (const Term& term : terms) {
        if (ChangeLog* changes = term.writes && term.data != nullptr ? term.pool->changes() : nullptr) {
            for (const Entity entity : entities) {
                changes->changed(entity);
            }
        }
    }
}

QueryCursor::QueryCursor(Storage& storage, std::span<Term> terms, Tick seen)
    : storage_(storage.beginLoop()), seen_(seen), orderLimit_(storage.nextOrder()), driver_(&storage.homes()) {
    for (Term& term : terms) {
        if (term.isRequired()) {
            term.strayCount = term.pool->strays().rowCount();
            driver_ = term.pool->tables().size() < driver_->tables().size() ? term.pool : driver_;
        }
    }
    tableCount_ = driver_->tables().size();
}

std::span<const Entity> QueryCursor::next(std::span<Term> terms) {
    while (row_ < end_ || nextChunk(terms)) {
        std::span<const Entity> run;
        if (strayTerm_ == 0 && !chunk_->isGap(row_)) {
            run = takeWholeRows(terms);
        } else {
            const Entity& entity = chunk_->entities[row_];
            if (storage_->alive(entity) && ownsOddRow(terms, entity) && matches(terms, entity, seen_)) {
                fetch(terms, entity);
                run = {&entity, 1};
            }
            ++row_;
        }
        if (!run.empty()) {
            markWritten(terms, run);
            return run;
        }
    }
    return {};
}

/// An entity is visited at home if all its required components are there, and else with the first that is a stray.
bool QueryCursor::ownsOddRow(std::span<const Term> terms, Entity entity) const {
    const std::span earlier = strayTerm_ == 0 ? terms : terms.first(strayTerm_ - 1);
    return std::ranges::all_of(earlier, [entity](const Term& term) {
        if (!term.isRequired()) {
            return true;
        }
        const Slot slot = term.pool->slotOf(entity.index);
        return slot != 0 && !term.pool->isStray(slot);
    });
}

std::span<const Entity> QueryCursor::takeWholeRows(std::span<Term> terms) {
    if (judged_ != storage_->version()) {
        judgeChunk(terms);
    }
    const std::uint32_t stop = chunk_->nextGap(row_, std::min(end_, row_ + longestRun_));
    longestRun_ = std::min(2 * longestRun_, mostRows);
    std::uint32_t first = verdict_ == Verdict::No ? stop : row_;
    row_ = stop;

    if (verdict_ == Verdict::Depends || (verdict_ == Verdict::Yes && optionalStrays_)) {
        const Entity* entities = chunk_->entities.data();
        const auto passesRow = [&](std::uint32_t row) {
            return verdict_ == Verdict::Yes || passesAll(terms, entities[row], seen_, [&](const Term& term) {
                       return term.firstSlot != 0 || term.pool->slotOf(entities[row].index) != 0;
                   });
        };
        const auto fetchesStray = [&](std::uint32_t row) {
            return optionalStrays_ && std::ranges::any_of(terms, [&](const Term& term) {
                       return term.fetches && term.firstSlot == 0 && term.pool->slotOf(entities[row].index) != 0;
                   });
        };
        while (first < stop && !passesRow(first)) {
            ++first;
        }
        if (first == stop) {
            return {};
        }
        row_ = first + 1;
        if (fetchesStray(first)) {
            fetch(terms, entities[first]);
            return {entities + first, 1};
        }
        while (row_ < stop && passesRow(row_) && !fetchesStray(row_)) {
            ++row_;
        }
    }
    for (Term& term : terms) {
        term.data =
            term.fetches && term.firstSlot != 0 && first < row_ ? term.pool->address(term.firstSlot + first) : nullptr;
    }
    return std::span(chunk_->entities).subspan(first, row_ - first);
}

void QueryCursor::judgeChunk(std::span<const Term> terms) {
    judged_ = storage_->version();
    verdict_ = combine(terms, verdictForChunk);
    optionalStrays_ = std::ranges::any_of(terms, [](const Term& term) { return term.fetches && mayBeStray(term); });
}

bool QueryCursor::nextChunk(std::span<Term> terms) {
    for (row_ = end_ = 0; end_ == 0;) {
        while (table_ == nullptr || chunkIndex_ == table_->chunksInUse()) {
            if (!nextTable(terms)) {
                return false;
            }
        }
        chunk_ = &table_->chunk(chunkIndex_++);
        // What came into being during the loop lies at the end of its table, and is left out.
        if (strayTerm_ > 0) {
            const std::uint32_t known = terms[strayTerm_ - 1].strayCount;
            end_ = std::min(chunk_->count, known - std::min(known, chunk_->rowsBefore));
        } else {
            const CreationOrder* orders = storage_->homes().at<CreationOrder>(chunk_->firstSlots[0]);
            end_ = chunk_->count;
            while (storage_->nextOrder() != orderLimit_ && end_ > 0 && orders[end_ - 1].value >= orderLimit_) {
                --end_;
            }
        }
    }
    if (strayTerm_ == 0) {
        for (Term& term : terms) {
            const std::uint32_t column = table_->columnOf(term.pool->index());
            term.firstSlot = column != Table::noColumn ? chunk_->firstSlots[column] : 0;
        }
        judgeChunk(terms);
    }
    return true;
}

bool QueryCursor::nextTable(std::span<Term> terms) {
    chunkIndex_ = 0;
    while (tableIndex_ < tableCount_) {
        table_ = driver_->tables()[tableIndex_++];
        const auto lacks = [this](const Term& term) {
            return term.isRequired() && table_->columnOf(term.pool->index()) == Table::noColumn;
        };
        if (std::ranges::none_of(terms, lacks)) {
            return true;
        }
    }
    while (strayTerm_ < terms.size()) {
        if (const Term& term = terms[strayTerm_++]; term.strayCount > 0) {
            table_ = &term.pool->strays();
            return true;
        }
    }
    table_ = nullptr;
    return false;
}

} // namespace hibana::detail
