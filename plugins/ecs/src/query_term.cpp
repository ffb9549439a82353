#include <hibana/ecs/detail/query_term.hpp>

#include <algorithm>

namespace hibana::detail {
namespace {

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

bool passes(const Term& term, Entity entity, Tick seen) {
    const auto has = [&] { return term.pool->has(entity); };
    const auto stamps = [&] { return term.pool->changes()->stampsOf(entity.index); };
    switch (term.kind) {
    case TermKind::With:
        return has();
    case TermKind::Without:
        return !has();
    case TermKind::Added:
        return stamps().added > seen && has();
    case TermKind::Changed:
        return stamps().changed > seen && has();
    case TermKind::Removed:
        return stamps().removed > seen && !has();
    case TermKind::Optional:
        break;
    }
    return true;
}

Verdict verdictForTable(const Term& term) {
    const bool has = term.column != Table::noColumn;
    if (term.kind == TermKind::Optional) {
        return Verdict::Yes;
    }

    if (term.kind == TermKind::With || term.kind == TermKind::Without) {
        return has == (term.kind == TermKind::With) ? Verdict::Yes : Verdict::No;
    }
    return has == (term.kind == TermKind::Removed) ? Verdict::No : Verdict::Depends;
}

} // namespace

Verdict judgeTable(std::span<const Term> terms) { return combine(terms, verdictForTable); }

bool matches(std::span<const Term> terms, Entity entity, Tick seen) {
    return combine(terms, [&](const Term& term) { return passes(term, entity, seen) ? Verdict::Yes : Verdict::No; }) ==
           Verdict::Yes;
}

} // namespace hibana::detail
