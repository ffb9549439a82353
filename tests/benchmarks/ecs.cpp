#include "ecs_workloads.hpp"

#include <hibana/core/concat.hpp>

#include <array>

namespace bench {
namespace {

using hibana::concat;

struct EcsRow {
    const char* name;
    Work work;
    /// At the two middle sizes. The outer two must only not lose.
    double target;
};

constexpr std::array ecsRows{
    EcsRow{"create", Work::Create, 2},        EcsRow{"iterate", Work::Iterate, 2.8}, EcsRow{"get", Work::Get, 2},
    EcsRow{"add-remove", Work::AddRemove, 2}, EcsRow{"destroy", Work::Destroy, 4},   EcsRow{"mixed", Work::Mixed, 8},
    EcsRow{"churn", Work::Churn, 4},
};

std::vector<Row> measure(const EcsRow& row, std::size_t count) {
    const bool isFrame = row.work == Work::Iterate || row.work >= Work::Mixed;
    std::vector contenders{enttViews(row.work, count), enttGroups(row.work, count), hibanaQueries(row.work, count)};
    if (isFrame) {
        contenders.push_back(hibanaSystems(row.work, count));
    }
    std::vector<Trial> trials;
    std::ranges::transform(contenders, std::back_inserter(trials), &EcsContender::trial);
    const bool huge = count > 100'000;
    const std::vector<Times> times = race(trials, huge ? 3 : 10, (huge ? 2 : 5) * (isFrame ? 10 : 1));
    for (const EcsContender& contender : contenders) {
        requireSame(contender.checksum() == contenders[0].checksum(), "components");
    }

    const auto perEntity = [count](const Times& each) {
        return figure(each.median() * 1e9 / static_cast<double>(count));
    };
    const double target = count == 10'000 || count == 100'000 ? row.target : 1;
    std::vector<Row> rows;
    for (std::size_t i = 2; i < times.size(); ++i) {
        rows.push_back(
            {i == 2 ? "direct" : "systems", std::min(times[0].median(), times[1].median()) / times[i].median(), target,
             concat(perEntity(times[i]), " ns; EnTT views ", perEntity(times[0]), ", groups ", perEntity(times[1]))});
    }
    if (row.work >= Work::Mixed) {
        const double spread = times[2].percentile(0.99) / times[2].median();
        rows.push_back({"99th-percentile", 3 / spread, 1, concat(figure(spread), " times the median; the limit is 3")});
    }
    return rows;
}

} // namespace

std::vector<Benchmark> ecsBenchmarks() {
    std::vector<Benchmark> benchmarks;
    for (const EcsRow& row : ecsRows) {
        for (const std::size_t count : {1'000U, 10'000U, 100'000U, 1'000'000U}) {
            benchmarks.push_back(
                {concat("ecs/", row.name, "/", count), false, [&row, count] { return measure(row, count); }});
        }
    }
    return benchmarks;
}

} // namespace bench
