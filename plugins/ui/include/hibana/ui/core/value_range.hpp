#pragma once

#include <hibana/core/direction.hpp>

#include <optional>

namespace hibana {

/// The values of a slider or a bar. Its functions take any numbers, and give finite ones if its own are.
struct ValueRange {
    float low = 0;
    float high = 1;
    /// The values are `low`, whole steps above that, and `high`. With 0, all in between.
    float step = 0;

    /// Throws unless all three are finite, `low` is at most `high`, and the step is not negative.
    [[nodiscard]] const ValueRange& checked() const;
    /// The nearest value in the range.
    [[nodiscard]] float snapped(float value) const;
    /// From 0 at `low` to 1 at `high`.
    [[nodiscard]] float fractionOf(float value) const;

    /// The value that a slider of this width takes when its handle is dragged to `x`.
    [[nodiscard]] float draggedTo(float x, float width) const;
    /// The same for an arrow, which moves it by a step or a twentieth of the range. None for up and down.
    [[nodiscard]] std::optional<float> nudged(float value, Direction direction) const;

    bool operator==(const ValueRange&) const = default;
};

} // namespace hibana
