// Usage: benchmarks [FILTER] [--json FILE]

#include "harness.hpp"

#include <hibana/core/error.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>

namespace bench {
namespace {

/// Prints the rows, and appends them to `json`, each after a comma.
void report(const Benchmark& benchmark, std::FILE* json) {
    if (benchmark.noOpDriver) {
        setenv("GALLIUM_NOOP", "1", 1);
        setenv("GALLIUM_THREAD", "0", 1);
    }
    for (const Row& row : benchmark.run()) {
        const std::string name = benchmark.name + "/" + row.name;
        std::cout << std::left << std::setw(46) << name << std::right << std::setw(7) << figure(row.ratio)
                  << std::setw(8) << figure(row.target) << (row.ratio >= row.target ? "         " : "  short  ")
                  << row.detail << '\n'
                  << std::flush;
        std::fputs(hibana::concat(",\n", R"(  {"name": ")", name, R"(", "ratio": )", figure(row.ratio),
                                  R"(, "target": )", row.target, "}")
                       .c_str(),
                   json);
    }
    std::fflush(json);
}

/// A process picks its driver once, and no benchmark should inherit another's heap.
bool reportInChild(const Benchmark& benchmark, std::FILE* json) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            report(benchmark, json);
            std::_Exit(0);
        } catch (...) {
            std::cerr << benchmark.name << ": " << hibana::currentExceptionMessage() << '\n';
            std::_Exit(1);
        }
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int run(const std::vector<std::string>& arguments) {
    std::string filter;
    std::string jsonPath;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i] == "--json" && i + 1 < arguments.size()) {
            jsonPath = arguments[++i];
        } else {
            filter = arguments[i];
        }
    }
    std::vector<Benchmark> benchmarks;
    for (const auto list : {spriteBenchmarks, cullingBenchmarks, memoryBenchmarks, labelBenchmarks, widgetBenchmarks,
                            motionBenchmarks, ecsBenchmarks, levelBenchmarks, growthBenchmarks, enduranceBenchmarks}) {
        std::ranges::move(list(), std::back_inserter(benchmarks));
    }
    std::erase_if(benchmarks,
                  [&filter](const Benchmark& each) { return (each.name + "/").find(filter) == std::string::npos; });
    if (benchmarks.empty()) {
        throw hibana::Error("no benchmark's name contains \"", filter, "\"; try sprites, labels, widgets or ecs");
    }

    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> rows(std::tmpfile(), std::fclose);
    if (!rows) {
        throw hibana::Error("cannot make a temporary file");
    }
    std::cout << std::left << std::setw(48) << "row" << "ratio  target\n" << std::flush;
    bool succeeded = true;
    for (const Benchmark& benchmark : benchmarks) {
        succeeded = reportInChild(benchmark, rows.get()) && succeeded;
    }
    if (!jsonPath.empty()) {
        std::ofstream json(jsonPath);
        json << '[';
        std::fseek(rows.get(), 1, SEEK_SET); // Past the first comma.
        for (int byte = std::fgetc(rows.get()); byte != EOF; byte = std::fgetc(rows.get())) {
            json.put(static_cast<char>(byte));
        }
        if (!(json << "\n]\n" << std::flush)) {
            throw hibana::Error("cannot write ", jsonPath);
        }
    }
    return succeeded ? 0 : 1;
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    try {
        return bench::run({argv + 1, argv + argc});
    } catch (...) {
        std::cerr << hibana::currentExceptionMessage() << '\n';
        return 1;
    }
}
