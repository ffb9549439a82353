#include "platform/frame_limiter.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace hibana {

FrameLimiter::FrameLimiter(double framesPerSecond, Clock::time_point start)
    : period_(std::chrono::round<Clock::duration>(Seconds(framesPerSecond > 0 ? 1 / framesPerSecond : 0))),
      deadline_(start), lastLap_(start) {}

FrameLimiter::Clock::time_point FrameLimiter::nextDeadline(Clock::time_point now) {
    deadline_ = std::max(deadline_ + period_, now);
    return deadline_;
}

Seconds FrameLimiter::lap(Clock::time_point now) { return now - std::exchange(lastLap_, now); }

Seconds FrameLimiter::wait() {
    // On Windows a sleep may end a little early.
    for (const Clock::time_point deadline = nextDeadline(Clock::now()); Clock::now() < deadline;) {
        std::this_thread::sleep_until(deadline);
    }
    return lap(Clock::now());
}

} // namespace hibana
