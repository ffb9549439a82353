#pragma once

#include <hibana/hibana.hpp>

#include <optional>
#include <string>

namespace platformer {
using namespace hibana;

/// The tally of a run through the levels. As a service, it is that of the present run.
struct Journey {
    int embers = 0;
    /// In the levels entered so far.
    int embersInAll = 0;
    double seconds = 0;
};

/// As in "12 of 40 embers in 1:05".
[[nodiscard]] std::string summaryOf(const Journey& journey);

[[nodiscard]] std::optional<Journey> loadBest(Storage& storage);

/// More embers win, and then less time. Returns whether it was saved.
bool saveIfBest(Storage& storage, const Journey& journey);

} // namespace platformer
