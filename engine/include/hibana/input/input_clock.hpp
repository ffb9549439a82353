#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/core/time.hpp>

#include <array>
#include <cstdint>

namespace hibana {

/// Counts frames and fixed steps apart, so that per-frame code and fixed-step code each see a change exactly once.
class InputClock : Pinned {
public:
    /// The time must outlive it.
    explicit InputClock(const Time& time) : time_(time) {}

    /// For the host: that kind of code has seen all that there was.
    void endFrame() { ++turns_[0]; }
    void endFixedStep() { ++turns_[1]; }
    /// Forgets the changes that either kind of code has yet to see.
    void dropPending() {
        endFrame();
        endFixedStep();
    }

    /// Seconds, whatever the time scale.
    [[nodiscard]] double now() const { return time_.unscaledTotal(); }

private:
    template <class T>
    friend class InputSum;

    const Time& time_;
    std::array<std::uint64_t, 2> turns_{};
};

/// The sum of what was added since the reader's last turn, be that a frame or a fixed step.
template <class T>
class InputSum {
public:
    /// Adds for both kinds of reader.
    void add(const InputClock& clock, const T& amount) {
        for (std::size_t reader = 0; reader < sums_.size(); ++reader) {
            if (turns_[reader] == clock.turns_[reader]) {
                sums_[reader] += amount;
            } else {
                sums_[reader] = amount;
            }
        }
        turns_ = clock.turns_;
    }

    /// For the kind of code that is running.
    [[nodiscard]] T read(const InputClock& clock) const {
        const std::size_t reader = clock.time_.inFixedStep() ? 1 : 0;
        return turns_[reader] == clock.turns_[reader] ? sums_[reader] : T{};
    }

private:
    std::array<T, 2> sums_{};
    std::array<std::uint64_t, 2> turns_{};
};

} // namespace hibana
