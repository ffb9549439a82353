#pragma once

#include <hibana/core/time.hpp>

namespace hibana {

/// Which time something follows.
enum class Clock : std::uint8_t {
    /// It slows and stops with the time scale.
    Game,
    Unscaled,
};

/// The seconds that this frame lasts on that clock.
[[nodiscard]] inline float deltaOf(const Time& time, Clock clock) {
    return clock == Clock::Game ? time.delta() : time.unscaledDelta();
}

/// A span counts as over when this many seconds of it are left, so that rounding never costs a frame.
inline constexpr double timeSlack = 1e-6;

} // namespace hibana
