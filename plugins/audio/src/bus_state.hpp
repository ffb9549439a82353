#pragma once

#include <hibana/audio/bus.hpp>

#include <atomic>

namespace hibana {

inline constexpr float loudestGain = 16;

/// Unlike `std::clamp`, it takes NaN for the low end.
template <class T>
[[nodiscard]] T within(T value, std::type_identity_t<T> low, std::type_identity_t<T> high) {
    const T above = value > low ? value : low;
    return above < high ? above : high;
}

struct detail::BusState {
    std::atomic<float> gain = 1;
    std::atomic<float> lowPass = 0;
    std::atomic<float> echoGain = 0;
    std::atomic<float> echoDelay = 0;
    std::atomic<float> echoFeedback = 0;

    [[nodiscard]] Echo echo() const { return {echoGain, echoDelay, echoFeedback}; }
};

} // namespace hibana
