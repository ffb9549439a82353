#pragma once

#include <hibana/core/vec2.hpp>

#include <concepts>
#include <cstdint>
#include <iterator>
#include <utility>

namespace hibana {

/// Random numbers that follow from a seed, and are the same on every platform. They are not fit for secrets. The app
/// has one as a service, whose seed a replay keeps.
///
/// C++ leaves the order of a call's arguments open, so make at most one draw in each call's argument list.
class Random {
public:
    /// Any seed is as good as another.
    explicit Random(std::uint64_t seed) : seed_(seed), state_(seed) {}

    /// The one that it started from.
    [[nodiscard]] std::uint64_t seed() const { return seed_; }

    /// 64 bits, by SplitMix64.
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }
    /// At least 0, and below 1.
    float unit() { return static_cast<float>(next() >> 40U) * 0x1p-24f; }
    /// A number from `low` to `high`.
    float between(float low, float high) {
        // The product is exact, so a processor that fuses it with the sum gets the same result.
        return static_cast<float>(double{low} + double{high - low} * double{unit()});
    }
    /// A whole number from `low` to `high`, both included. Throws if there is none.
    int whole(int low, int high);
    /// A whole number from 0 to one less than `count`. Throws if that is 0.
    std::size_t index(std::size_t count);
    bool chance(float probability) { return unit() < probability; }
    /// Of length 1.
    Vec2 direction();

    /// One of an array's or a vector's elements. Throws if it is empty.
    auto& pick(auto& items) { return items[index(std::size(items))]; }
    void shuffle(auto& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[index(left)]);
        }
    }
    /// Another sequence, so that one part of a game can draw without changing what the others get.
    Random fork() { return Random(next()); }

private:
    std::uint64_t seed_;
    std::uint64_t state_;
};

} // namespace hibana
