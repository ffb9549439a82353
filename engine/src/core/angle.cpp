#include <hibana/core/angle.hpp>

namespace hibana::detail {
namespace {

// A Taylor series, because std::sin is not constexpr and the table must be ready before any static constructor runs.
constexpr float sineAtStep(std::size_t step) {
    const double x = 2 * std::numbers::pi * static_cast<double>(step) / circleSteps;
    double sum = 0;
    double term = x;
    for (int power = 1; power < 25; power += 2) {
        sum += term;
        term *= -x * x / ((power + 1) * (power + 2));
    }
    return static_cast<float>(sum);
}

constexpr auto makeUnitCircle() {
    constexpr std::size_t quarter = circleSteps / 4;
    std::array<std::array<float, 2>, circleSteps> table{};
    for (std::size_t step = 0; step < quarter; ++step) {
        const float x = sineAtStep(quarter - step);
        const float y = sineAtStep(step);
        table[step] = {x, y};
        table[step + quarter] = {-y, x};
        table[step + 2 * quarter] = {-x, -y};
        table[step + 3 * quarter] = {y, -x};
    }
    return table;
}

} // namespace

constinit const std::array<std::array<float, 2>, circleSteps> unitCircle = makeUnitCircle();

} // namespace hibana::detail
