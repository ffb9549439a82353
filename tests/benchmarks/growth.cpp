#include "growth_workloads.hpp"
#include "harness.hpp"

#include <array>

// Rows with no peer, each at a tenth of its usual size, at that size and at ten times it.

namespace bench {
namespace {

using namespace growing;

std::array<int, 3> sizesAround(int usual) { return {usual / 10, usual, usual * 10}; }

Row rowOf(const std::vector<Trial>& trials, bool asEntities) {
    const std::vector<Times> times = race(trials, 3, 5);
    Row row = growth(asEntities ? "entities" : "nodes", times[1], times[2]);
    row.detail += concat(", worst ", figure(times[2].percentile(1) * 1e3), " ms; a tenth ",
                         figure(times[0].median() * 1e3), " ms");
    return row;
}

Row measure(const Workload& workload, bool asEntities) {
    std::vector<Trial> trials;
    for (const int size : sizesAround(workload.usual)) {
        const auto stage = std::make_shared<Stage>(size, asEntities);
        trials.emplace_back([stage, change = workload.prepare(*stage)] {
            return seconds([&] {
                change();
                stage->app.step();
            });
        });
    }
    return rowOf(trials, asEntities);
}

/// From building the app until its first frame of sprites has been drawn.
Row measureStartUp(bool asEntities) {
    std::vector<Trial> trials;
    for (const int size : sizesAround(1000)) {
        trials.emplace_back([=] {
            std::optional<Stage> stage;
            return seconds([&] {
                stage.emplace(size, asEntities).addSprites();
                stage->app.step();
                stage->app.get<Renderer>().finish();
            });
        });
    }
    return rowOf(trials, asEntities);
}

} // namespace

std::vector<Benchmark> growthBenchmarks() {
    std::vector<Benchmark> all{
        {"growth/start-up/1000", false, [] { return std::vector{measureStartUp(true), measureStartUp(false)}; }}};
    for (const Workload& workload : workloads()) {
        all.push_back({concat("growth/", workload.name, "/", workload.usual), true,
                       [&workload] { return std::vector{measure(workload, true), measure(workload, false)}; }});
    }
    return all;
}

} // namespace bench
