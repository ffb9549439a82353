#include "high_scores.hpp"

#include "damaged_save.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr std::size_t tableLength = 5;

} // namespace

HighScores::HighScores(Storage& storage, Log& log) : storage_(storage), log_(log) {
    try {
        const SavedValues saved = storage.load("scores");
        while (saved.has(concat(best_.size()))) {
            const std::vector<int> row = saved.getList<int>(concat(best_.size()));
            best_.push_back({row.at(0), row.at(1), row.at(2)});
        }
    } catch (const std::exception& error) {
        log.info("Skipping damaged high scores: ", error.what());
        keepDamaged(storage, "scores");
    }
}

void HighScores::add(const Result& result) {
    const auto place = std::ranges::upper_bound(best_, result.score, std::greater(), &Result::score);
    if (place == best_.end() && best_.size() >= tableLength) {
        return;
    }
    best_.insert(place, result);
    best_.resize(std::min(best_.size(), tableLength));

    SavedValues saved;
    for (std::size_t i = 0; i < best_.size(); ++i) {
        saved.set(concat(i), std::vector{best_[i].score, best_[i].level, best_[i].seconds});
    }
    storage_.save("scores", saved);
    log_.info("Saved high scores");
}

} // namespace arena
