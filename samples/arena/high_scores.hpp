#pragma once

#include "look.hpp"

#include <vector>

namespace arena {

struct Result {
    int score = 0;
    int level = 0;
    int seconds = 0;

    bool operator==(const Result&) const = default;
};

class HighScores {
public:
    HighScores(Storage& storage, Log& log);

    /// Saves it, if it is among the best.
    void add(const Result& result);
    /// The highest first.
    [[nodiscard]] const std::vector<Result>& best() const { return best_; }

private:
    Storage& storage_;
    Log& log_;
    std::vector<Result> best_;
};

} // namespace arena
