#pragma once

#include <memory>

namespace hibana {

namespace detail {
struct BusState;
}

/// Repeats of a sound that die away.
struct Echo {
    static constexpr float longestDelay = 0.2f;

    /// Of the first echo. With 0 there is none.
    float gain = 0.5f;
    /// In seconds.
    float delay = longestDelay;
    /// The share of each echo that is in the next.
    float feedback = 0.4f;

    bool operator==(const Echo&) const = default;
};

/// A shared handle to a volume and effects, for all the voices that play on it. Constructing one makes a new bus.
/// Numbers outside their range are taken as its nearest end, and NaN as its low end.
class Bus {
public:
    /// A new bus, at a gain of 1 and with no effects.
    Bus();

    /// 1 by default.
    [[nodiscard]] float gain() const;
    /// From 0 to 16.
    void setGain(float gain) const;
    /// Muffles it: from 0, not at all, to 1, which takes 60 dB off the high notes.
    void setLowPass(float strength) const;
    /// The master's is for all buses that have none.
    void setEcho(const Echo& echo) const;

private:
    friend class Audio;

    std::shared_ptr<detail::BusState> state_;
};

} // namespace hibana
