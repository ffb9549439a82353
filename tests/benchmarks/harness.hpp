#pragma once

#include <hibana/core/pinned.hpp>

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace bench {

/// One line of the report.
struct Row {
    std::string name;
    /// The peer's time over Hibana's, or a limit over what was measured. Higher is better.
    double ratio = 0;
    double target = 0;
    std::string detail;
};

/// Rows that run together, in a process of their own.
struct Benchmark {
    std::string name;
    /// Whether it needs Mesa's no-op driver, which leaves only the CPU's share of drawing.
    bool noOpDriver = false;
    std::function<std::vector<Row>()> run;
};

/// The seconds that `work` takes.
double seconds(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Prepares what it must, does the work once, and returns the seconds that the work took.
using Trial = std::function<double()>;

/// The times of one contender.
struct Times {
    std::vector<double> sorted;

    [[nodiscard]] double percentile(double share) const {
        return sorted[static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1))];
    }
    [[nodiscard]] double median() const { return percentile(0.5); }
};

/// Lets the contenders take turns, so that a slow spell of the machine hits them all. A turn is one trial to warm
/// up, and then `trialsPerTurn` that count.
std::vector<Times> race(const std::vector<Trial>& contenders, int turns, int trialsPerTurn);

/// A row with no peer. Ten times the work may take fifteen times as long, which leaves room for the cache and none for
/// a square.
Row growth(const std::string& name, const Times& usual, const Times& tenfold);

/// What is allocated from the heap.
double bytesInUse();

/// A new folder, removed with all that is in it.
struct ScratchFolder : hibana::Pinned {
    explicit ScratchFolder(const std::string& name = {});
    ~ScratchFolder();

    std::filesystem::path path;
};

/// Throws unless the contenders agreed.
void requireSame(bool same, const std::string& what);
/// With two decimals.
std::string figure(double value);

std::vector<Benchmark> spriteBenchmarks();
std::vector<Benchmark> cullingBenchmarks();
std::vector<Benchmark> memoryBenchmarks();
std::vector<Benchmark> labelBenchmarks();
std::vector<Benchmark> widgetBenchmarks();
std::vector<Benchmark> motionBenchmarks();
std::vector<Benchmark> ecsBenchmarks();
std::vector<Benchmark> levelBenchmarks();
std::vector<Benchmark> growthBenchmarks();
std::vector<Benchmark> enduranceBenchmarks();

} // namespace bench
