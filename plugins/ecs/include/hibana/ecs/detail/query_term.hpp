#pragma once

#include <hibana/ecs/detail/pool.hpp>

#include <span>

namespace hibana::detail {

enum class TermKind : std::uint8_t { With, Without, Optional, Added, Changed, Removed };

/// One component type of a query, and the state that a loop keeps for it.
struct Term {
    Pool* pool = nullptr;
    TermKind kind = TermKind::With;
    /// Neighbours with the same number, other than 0, are the alternatives of one `Or`.
    std::uint8_t group = 0;
    bool writes = false;
    /// How many strays its pool had when the loop began.
    std::uint32_t strayCount = 0;
    /// Its column in the current table.
    std::uint32_t column = Table::noColumn;
    /// The array of components that the current run indexes; null if the run has none.
    void* data = nullptr;

    /// Whether it asks for more than `fetch` checks.
    [[nodiscard]] bool filters() const { return group != 0 || (kind != TermKind::With && kind != TermKind::Optional); }
    [[nodiscard]] bool isRequired() const {
        return group == 0 && (kind == TermKind::With || kind == TermKind::Added || kind == TermKind::Changed);
    }
};

/// What is known of a table's entities that have exactly its columns.
enum class Verdict : std::uint8_t { No, Depends, Yes };

/// For the table whose columns the terms hold.
[[nodiscard]] Verdict judgeTable(std::span<const Term> terms);
/// Whether a living entity passes all the terms.
[[nodiscard]] bool matches(std::span<const Term> terms, Entity entity, Tick seen);

/// Points the terms at one entity's components. Stops, and returns false, if it lacks a required one.
inline bool fetch(std::span<Term> terms, Entity entity) {
    for (Term& term : terms) {
        const Slot slot = term.pool->slotOf(entity);
        if (slot == 0 && term.isRequired()) {
            return false;
        }
        term.data = slot != 0 ? term.pool->address(slot) : nullptr;
    }
    return true;
}

/// Counts the components that the terms write as changed.
inline void markWritten(std::span<const Term> terms, std::span<const Entity> entities) {
    for (const Term& term : terms) {
        if (ChangeLog* changes = term.writes && term.data != nullptr ? term.pool->changes() : nullptr) {
            for (const Entity entity : entities) {
                changes->changed(entity);
            }
        }
    }
}

} // namespace hibana::detail
