#pragma once

#include <hibana/ecs/detail/query_part.hpp>

#include <iterator>
#include <optional>

namespace hibana {

/// The entities that have certain components. Each of `Parts` is a component (`const` for read-only), `Entity`,
/// `Optional` or a filter. It is a cheap view of a world, which it must not outlive.
///
/// A loop may change the world in any way. It does not visit an entity that has stopped matching, one created
/// meanwhile, or any entity twice. The order is the same in every run of a program, but is not creation order.
template <class... Parts>
class Query {
    using Terms = std::array<detail::Term, (0 + ... + detail::QueryPart<Parts>::termCount)>;
    using Fetches = detail::FetchesOf<Parts...>;

public:
    /// What the query hands out for one entity: its only item, or else a tuple of its items.
    using Row = decltype(detail::rowFrom(Fetches{}, Terms{}, nullptr, 0));

    class Iterator;

    /// Made by `World::query`, or for a system's parameter.
    explicit Query(detail::Storage& storage) : storage_(&storage) {
        [[maybe_unused]] detail::TermWriter writer{storage, terms_.data()};
        (detail::QueryPart<Parts>::describe(writer), ...);
        for (const detail::Term& term : terms_) {
            filters_ = filters_ || term.filters();
        }
    }

    /// Calls `fn` with the items of each match, and first with its `Entity` if `fn` takes one.
    template <class Fn>
    void each(Fn&& fn) const {
        eachOf(fn, Fetches{});
    }

    /// For a range-based loop. `each` is faster.
    [[nodiscard]] Iterator begin() const { return Iterator(*this); }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }

    /// Whether the query would visit the entity.
    [[nodiscard]] bool contains(Entity entity) const {
        Terms terms = terms_;
        return locate(terms, entity);
    }

    /// Throws unless the entity matches.
    [[nodiscard]] Row get(Entity entity) const {
        Terms terms = terms_;
        if (!locate(terms, entity)) {
            detail::throwNoMatch(entity, typeId<Query>());
        }
        return handOut(terms, entity);
    }

    /// A pointer if `Row` is a reference, and otherwise an optional. It is empty unless the entity matches.
    [[nodiscard]] auto tryGet(Entity entity) const {
        Terms terms = terms_;
        if constexpr (std::is_reference_v<Row>) {
            return locate(terms, entity) ? std::addressof(handOut(terms, entity)) : nullptr;
        } else {
            return locate(terms, entity) ? std::optional<Row>(handOut(terms, entity)) : std::nullopt;
        }
    }

    /// Throws unless exactly one entity matches.
    [[nodiscard]] Row single() const {
        Entity only;
        if (const std::size_t found = survey(~std::size_t{0}, only); found != 1) {
            detail::throwNotSingle(found, typeId<Query>());
        }
        return get(only);
    }

    /// Of the entities that it would visit.
    [[nodiscard]] std::size_t count() const {
        Entity last;
        return survey(~std::size_t{0}, last);
    }
    [[nodiscard]] bool empty() const {
        Entity last;
        return survey(1, last) == 0;
    }

private:
    template <class Fn, class... Each>
    void eachOf(Fn& fn, detail::FetchList<Each...> /*fetches*/) const {
        constexpr bool itemsOnly = std::is_invocable_v<Fn&, typename Each::Item...>;
        constexpr bool fits =
            std::disjunction_v<std::bool_constant<itemsOnly>, std::is_invocable<Fn&, Entity, typename Each::Item...>>;
        static_assert(
            fits, "The function given to each() must take the query's items in order: T& or const T& for a component, "
                  "T* for an Optional, nothing for a filter, and optionally Entity first.");
        Terms terms = terms_;
        detail::QueryCursor cursor(*storage_, terms, filters_);
        const detail::Version& version = storage_->version();
        for (detail::Run run = cursor.next(terms); !run.empty(); run = cursor.next(terms)) {
            // Copies whose address nobody has, so that they stay in registers.
            [[maybe_unused]] const auto data = dataOf(terms);
            const Entity* entities = cursor.entities();
            if (cursor.writesWatched()) {
                detail::markWritten(terms, {entities + run.begin, entities + run.end});
            }
            const detail::Version planned = version;
            for (std::size_t i = run.begin; i < run.end; ++i) {
                if constexpr (itemsOnly) {
                    fn(Each::item(data[Each::termIndex], entities, i)...);
                } else if constexpr (fits) {
                    fn(Entity(entities[i]), Each::item(data[Each::termIndex], entities, i)...);
                }
                if (version != planned) [[unlikely]] {
                    cursor.interrupt(terms, static_cast<std::uint32_t>(i));
                    break;
                }
            }
        }
    }

    static auto dataOf(const Terms& terms) {
        return std::apply([](const auto&... term) { return std::array<void*, sizeof...(term)>{term.data...}; }, terms);
    }

    /// Whether the entity matches. If so, `terms` points at its components.
    [[nodiscard]] bool locate(Terms& terms, Entity entity) const {
        return storage_->alive(entity) && detail::fetch(terms, entity) &&
               (!filters_ || detail::matches(terms_, entity, storage_->seenTick()));
    }

    [[nodiscard]] static Row handOut(const Terms& terms, Entity entity) {
        detail::markWritten(terms, {&entity, 1});
        return detail::rowFrom(Fetches{}, terms, &entity, 0);
    }

    /// Counts matches until there are `enough`.
    std::size_t survey(std::size_t enough, Entity& last) const {
        Terms terms = terms_;
        detail::QueryCursor cursor(*storage_, terms, filters_);
        std::size_t found = 0;
        for (auto run = cursor.next(terms); !run.empty() && found < enough; run = cursor.next(terms)) {
            found += run.end - run.begin;
            last = cursor.entities()[run.begin];
        }
        return found;
    }

    detail::Storage* storage_;
    Terms terms_{};
    bool filters_ = false;
};

/// A move-only input iterator. While one exists, its world cannot end the frame.
template <class... Parts>
class Query<Parts...>::Iterator {
public:
    /// What a range-based loop needs.
    using value_type = std::remove_cvref_t<Row>;
    using difference_type = std::ptrdiff_t;

    /// For `begin`.
    explicit Iterator(const Query& query)
        : terms_(query.terms_), cursor_(*query.storage_, terms_, query.filters_), version_(&query.storage_->version()) {
        nextRun();
    }

    Row operator*() const {
        if (cursor_.writesWatched()) [[unlikely]] {
            detail::markWritten(terms_, {cursor_.entities() + run_.begin, 1});
        }
        return detail::rowFrom(Fetches{}, terms_, cursor_.entities(), run_.begin);
    }

    Iterator& operator++() {
        if (*version_ != planned_) [[unlikely]] {
            cursor_.interrupt(terms_, run_.begin);
            nextRun();
        } else if (++run_.begin == run_.end) [[unlikely]] {
            nextRun();
        }
        return *this;
    }
    void operator++(int) { ++*this; }

    bool operator==(std::default_sentinel_t /*end*/) const { return run_.empty(); }

private:
    void nextRun() {
        run_ = cursor_.next(terms_);
        planned_ = *version_;
    }

    Terms terms_;
    detail::QueryCursor cursor_;
    const detail::Version* version_;
    detail::Version planned_{};
    detail::Run run_;
};

} // namespace hibana
