#include "ecs_workloads.hpp"

#include <entt/entity/registry.hpp>

namespace bench {
namespace {

/// Runs its queries as views, or as owning groups. A component has one owner, so each group owns what is still free.
template <bool WithGroups>
class EnttEcs {
public:
    using Id = entt::entity;

    explicit EnttEcs(bool mixed) {
        [this]<int... N>(std::integer_sequence<int, N...>) {
            [this]<class... Ts>(Ts...) { (registry_.storage<Ts>(), ...); }(Position{}, Velocity{}, Health{}, Heading{},
                                                                           Age{}, Frame{}, Filler<N>{}...);
        }(std::make_integer_sequence<int, fillerCount>());
        mixed ? runSix() : runTwo(); // This creates the groups.
    }

    template <class... Ts>
    Id create(Ts... components) {
        const Id id = registry_.create();
        (registry_.emplace<Ts>(id, components), ...);
        return id;
    }
    void destroy(Id id) { registry_.destroy(id); }
    template <class T>
    void add(Id id, T component) {
        registry_.emplace<T>(id, component);
    }
    template <class T>
    void remove(Id id) {
        registry_.erase<T>(id);
    }
    template <class T>
    bool has(Id id) {
        return registry_.all_of<T>(id);
    }
    template <class T>
    T& get(Id id) {
        return registry_.get<T>(id);
    }
    void endFrame() {}

    void runTwo() {
        if constexpr (WithGroups) {
            registry_.group<Position, Velocity>().each(advance);
        } else {
            registry_.view<Position, const Velocity>().each(advance);
        }
    }

    void runSix() {
        runTwo();
        runOwningFirst<Heading, Velocity>(turn);
        registry_.view<Health, const Velocity>().each(wear);
        runOwningFirst<Health, Position>(heal);
        runOwningFirst<Frame, Position>(animate);
        runOwningFirst<Age, Heading, Frame>(expire);
    }

    double sum() {
        return sumOfComponents([this]<class T>(T, auto visit) { registry_.view<const T>().each(visit); });
    }

private:
    template <class First, class... Rest>
    void runOwningFirst(auto work) {
        if constexpr (WithGroups) {
            registry_.group<First>(entt::get<const Rest...>).each(work);
        } else {
            registry_.view<First, const Rest...>().each(work);
        }
    }

    entt::registry registry_;
};

} // namespace

EcsContender enttViews(Work work, std::size_t count) { return contenderFor<EnttEcs<false>>(work, count); }

EcsContender enttGroups(Work work, std::size_t count) { return contenderFor<EnttEcs<true>>(work, count); }

} // namespace bench
