#include "harness.hpp"

#include <hibana/core/error.hpp>

#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace bench {

std::vector<Times> race(const std::vector<Trial>& contenders, int turns, int trialsPerTurn) {
    std::vector<Times> times(contenders.size());
    for (int turn = 0; turn < turns; ++turn) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            contenders[i]();
            std::generate_n(std::back_inserter(times[i].sorted), trialsPerTurn, contenders[i]);
        }
    }
    for (Times& each : times) {
        std::ranges::sort(each.sorted);
    }
    return times;
}

Row growth(const std::string& name, const Times& usual, const Times& tenfold) {
    const double factor = tenfold.median() / usual.median();
    return {name, 15 / factor, 1,
            hibana::concat(figure(usual.median() * 1e3), " ms; ten times the size ", figure(tenfold.median() * 1e3),
                           " ms, ", figure(factor), " times")};
}

double bytesInUse() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

ScratchFolder::ScratchFolder(const std::string& name)
    : path(std::filesystem::temp_directory_path() / hibana::concat("hibana-bench-", name, getpid())) {
    if (!std::filesystem::create_directory(path)) {
        throw hibana::Error(path.string(), " is in the way; remove it");
    }
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

void requireSame(bool same, const std::string& what) {
    if (!same) {
        throw hibana::Error("the contenders did not do the same work: their ", what, " differ");
    }
}

std::string figure(double value) { return (std::ostringstream() << std::fixed << std::setprecision(2) << value).str(); }

} // namespace bench
