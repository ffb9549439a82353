#include <hibana/core/error.hpp>
#include <hibana/ui/core/value_range.hpp>
#include <hibana/ui/core/widget_drawing.hpp>

namespace hibana {
namespace {

/// Unlike `std::clamp`, it takes NaN for the low end, and ends that are the wrong way round.
float between(float value, float low, float high) {
    const float above = value > low ? value : low;
    return above < high ? above : high;
}

} // namespace

const ValueRange& ValueRange::checked() const {
    if (!std::isfinite(high - low) || !std::isfinite(step) || low > high || step < 0) {
        throw Error("a range needs a finite low end, a high end at or above that and a step of 0 or more, but it has ",
                    low, ", ", high, " and ", step);
    }
    return *this;
}

float ValueRange::snapped(float value) const {
    value = between(value, low, high);
    if (step <= 0) {
        return value;
    }
    const float onStep = between(low + std::round((value - low) / step) * step, low, high);
    return high - value < std::abs(value - onStep) ? high : onStep;
}

float ValueRange::fractionOf(float value) const { return high > low ? between((value - low) / (high - low), 0, 1) : 0; }

float ValueRange::draggedTo(float x, float width) const {
    const float fraction = ValueRange{widgetMetrics::mark / 2, width - widgetMetrics::mark / 2}.fractionOf(x);
    return snapped(std::lerp(low, high, fraction));
}

std::optional<float> ValueRange::nudged(float value, Direction direction) const {
    const float sign = toVector(direction).x;
    if (sign == 0) {
        return std::nullopt;
    }
    // Going by whole strides from the low end keeps rounding errors from adding up.
    const float stride = step > 0 ? step : (high - low) / 20;
    const float strides = (value - low) / stride;
    const float next = sign > 0 ? std::floor(strides + 1.001f) : std::ceil(strides - 1.001f);
    return between(low + next * stride, low, high);
}

} // namespace hibana
