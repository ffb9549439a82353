#include "ecs_workloads.hpp"

#include <hibana/ecs.hpp>

namespace bench {
namespace {

using namespace hibana;

/// Runs its queries directly, or as function systems.
template <bool AsSystems>
class HibanaEcs {
public:
    using Id = Entity;

    explicit HibanaEcs(bool mixed) {
        [this]<int... N>(std::integer_sequence<int, N...>) {
            static_cast<void>(world_.query<Position, Velocity, Health, Heading, Age, Frame, Filler<N>...>());
        }(std::make_integer_sequence<int, fillerCount>());
        if constexpr (AsSystems) {
            eachQuery(mixed, [this]<class... Parts>(std::type_identity<Query<Parts...>>, auto work) {
                world_.addSystem(Schedule::Update, [work](Query<Parts...> query) { query.each(work); });
            });
        }
    }

    Id create(auto... components) { return world_.create(components...); }
    void destroy(Id id) { world_.destroy(id); }
    void add(Id id, auto component) { world_.add(id, component); }
    template <class T>
    void remove(Id id) {
        world_.remove<T>(id);
    }
    template <class T>
    bool has(Id id) {
        return world_.has<T>(id);
    }
    template <class T>
    T& get(Id id) {
        return world_.get<T>(id);
    }
    void endFrame() { world_.endFrame(); }

    void runTwo() { run(false); }
    void runSix() { run(true); }

    double sum() {
        return sumOfComponents([this]<class T>(T, auto visit) { world_.query<const T>().each(visit); });
    }

private:
    static void eachQuery(bool six, const auto& use) {
        use(std::type_identity<Query<Position, const Velocity>>(), advance);
        if (six) {
            use(std::type_identity<Query<Heading, const Velocity>>(), turn);
            use(std::type_identity<Query<Health, const Velocity>>(), wear);
            use(std::type_identity<Query<Health, const Position>>(), heal);
            use(std::type_identity<Query<Frame, const Position>>(), animate);
            use(std::type_identity<Query<Age, const Heading, const Frame>>(), expire);
        }
    }

    void run(bool six) {
        if constexpr (AsSystems) {
            world_.runSchedule(Schedule::Update);
        } else {
            eachQuery(six, [this]<class... Parts>(std::type_identity<Query<Parts...>>, auto work) {
                world_.query<Parts...>().each(work);
            });
        }
        world_.endFrame();
    }

    World world_;
};

} // namespace

EcsContender hibanaQueries(Work work, std::size_t count) { return contenderFor<HibanaEcs<false>>(work, count); }

EcsContender hibanaSystems(Work work, std::size_t count) { return contenderFor<HibanaEcs<true>>(work, count); }

} // namespace bench
