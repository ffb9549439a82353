#pragma once

#include <hibana/core/time.hpp>

#include <chrono>

namespace hibana {

/// Paces a loop, and measures its frames.
class FrameLimiter {
public:
    using Clock = std::chrono::steady_clock;

    /// A limit of 0 never waits.
    FrameLimiter(double framesPerSecond, Clock::time_point start);

    /// When the next frame is due. Frames keep a steady beat, but time lost to a slow one is not made up.
    [[nodiscard]] Clock::time_point nextDeadline(Clock::time_point now);
    /// The time since the last call, or since the start.
    [[nodiscard]] Seconds lap(Clock::time_point now);

    /// Sleeps until the next frame is due, and returns the length of the one that ended.
    Seconds wait();

private:
    Clock::duration period_;
    Clock::time_point deadline_;
    Clock::time_point lastLap_;
};

} // namespace hibana
